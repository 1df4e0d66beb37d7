// How to install the static site, and how to take the games along on an iPhone.

import { copyGames, saveFile } from "../actions/files.js";
import { button, part, row } from "../controls.js";
import { el } from "../element.js";

/** @param {import("../requests.js").Page} page */
export function installing(page) {
  const { install, words } = page.state;
  const { text } = words;
  const steps = ["copy", "add", "paste"].map((step) => el("li", {}, text(`page-iphone-${step}`)));
  const saveCopy = button(text("page-save-copy"), () => saveFile(page, "history"));
  // Only an iPhone or an iPad says whether it is on the Home Screen.
  const isIphone = "standalone" in navigator && navigator.maxTouchPoints > 0;
  return [
    el("p", {}, text("page-install-why")),
    isIphone
      ? part(
          text("page-iphone"),
          el("ol", {}, ...steps),
          row(
            button(text("page-copy-games"), () => copyGames(page), { main: true }),
            saveCopy,
          ),
        )
      : row(
          install
            ? button(text("page-install"), install, { main: true })
            : el("p", { class: "whole" }, text("page-install-by-menu")),
          saveCopy,
        ),
  ];
}

// Links to a game, and files out and in.

import { ENDINGS, hasShareSheet, openFile, passOn, pasteGames, saveFile } from "../actions/files.js";
import { button, note, part, row } from "../controls.js";
import { byId, el } from "../element.js";
import { linkTo } from "../tab.js";
import { isHomeScreenApp } from "../watchers/safekeeping.js";

/** @typedef {import("../requests.js").Page} Page */

/** @param {Page} page */
export function filePicker(page) {
  const { text } = page.state.words;
  const onchange = (/** @type {any} */ { target }) => void (target.files[0] && openFile(page, target.files[0]));
  return el(
    "div",
    { class: "picker" },
    el("label", { class: "button" }, text("page-open-file"), el("input", { type: "file", class: "unseen", onchange })),
    note(text("page-open-file-note")),
  );
}

/** @param {Page} page @param {string} id @param {string} address @param {string} [message] goes before it */
export function link(page, id, address, message) {
  const { text } = page.state.words;
  const field = el("input", { id, readonly: true, value: address, onfocus: ({ target }) => target.select() });
  const pass = () => passOn(page, { url: address, text: message }, /** @type {HTMLInputElement} */ (byId(id)));
  const label = text(hasShareSheet() ? "page-send" : "page-copy");
  return el("div", { class: "field" }, el("label", { class: "typed" }, text(id), field), button(label, pass));
}

/** @param {Page} page @param {{record?: string}} sheet */
export function sharing(page, { record }) {
  const { game, isStaticSite, words } = page.state;
  const { text } = words;
  const formats = /** @type {import("../protocol").ExportFormat[]} */ (Object.keys(ENDINGS));
  const isApp = isHomeScreenApp();
  const bringing = part(
    text("page-import"),
    note(text("page-paste-note")),
    button(text("page-paste-games"), () => pasteGames(page), { main: true }),
  );
  return [
    isApp && bringing,
    part(
      text("page-links"),
      game.deal_name && link(page, "page-link-deal", linkTo({ deal: game.deal_name })),
      record && link(page, "page-link-game", linkTo({ game: record })),
    ),
    part(
      text("page-files"),
      filePicker(page),
      el("p", {}, text("page-export")),
      row(...formats.map((format) => button(text(`page-export-${format}`), () => saveFile(page, format)))),
    ),
    isStaticSite && !isApp && row(button(text("page-install"), () => page.update({ sheet: { name: "install" } }))),
  ];
}

// The rules, the controls and the keys.

import { ACTIONS } from "../actions/commands.js";
import { startLesson } from "../actions/games.js";
import { button, note, part, row } from "../controls.js";
import { el } from "../element.js";
import { TABLE_KEYS } from "../input/keys.js";

const HABITS = [1, 2, 3, 4, 5, 6];
const RULES = ["goal", "building", "any-card", "turning", "kings"];

/** @param {import("../requests.js").Page} page */
export function help(page) {
  const { text } = page.state.words;
  const shortcuts = Object.entries(ACTIONS).map(([name, { key }]) => [key.toUpperCase(), `page-${name}`]);
  const keys = [...TABLE_KEYS, ...shortcuts].flatMap(([key, id]) => [
    el("dt", {}, el("kbd", {}, key)),
    el("dd", {}, text(id)),
  ]);
  return [
    el("ol", {}, ...RULES.map((id) => el("li", {}, text(`rules-${id}`)))),
    row(button(text("page-lesson"), () => startLesson(page))),
    part(
      text("guide-title"),
      el("p", {}, text("guide-intro")),
      ...HABITS.map((n) =>
        el("details", {}, el("summary", {}, `${n}. ${text(`guide-${n}-title`)}`), el("p", {}, text(`guide-${n}`))),
      ),
    ),
    part(text("page-controls"), el("p", {}, text("page-controls-pointer")), el("p", {}, text("page-controls-lights"))),
    part(text("page-keys"), el("dl", { class: "keys" }, ...keys), note(text("page-keys-review"))),
    page.state.isStaticSite &&
      el("a", { class: "note", href: "licences.txt", target: "_blank" }, text("page-licences")),
  ];
}

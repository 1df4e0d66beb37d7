// The rules, the controls and the keys.

import { ACTIONS } from "../actions/commands.js";
import { openCourse } from "../actions/course.js";
import { button, note, part, row } from "../controls.js";
import { el } from "../element.js";
import { TABLE_KEYS } from "../input/keys.js";
import { gameChoice } from "./game-choice.js";

const RULES = ["goal", "building", "any-card", "turning", "kings"];

/** @param {import("../requests.js").Page} page @param {{rules?: string}} sheet */
export function help(page, { rules = page.state.view.rules }) {
  const { words } = page.state;
  const { text, under } = words;
  const shortcuts = Object.entries(ACTIONS).map(([name, { key }]) => [key.toUpperCase(), `page-${name}`]);
  const keys = [...TABLE_KEYS, ...shortcuts].flatMap(([key, id]) => [
    el("dt", {}, el("kbd", {}, key)),
    el("dd", {}, text(id)),
  ]);
  return [
    gameChoice(words, rules, (rules) => page.update({ sheet: { name: "help", rules } })),
    el("ol", {}, ...RULES.map((id) => el("li", {}, under(rules, `rules-${id}`)))),
    row(button(text("page-lesson"), () => openCourse(page, rules))),
    part(text("page-controls"), el("p", {}, text("page-controls-pointer")), el("p", {}, text("page-controls-lights"))),
    el(
      "div",
      { class: "for-keys" },
      part(text("page-keys"), el("dl", { class: "keys" }, ...keys), note(text("page-keys-review"))),
    ),
    page.state.isStaticSite &&
      el("a", { class: "note", href: "licences.txt", target: "_blank" }, text("page-licences")),
  ];
}

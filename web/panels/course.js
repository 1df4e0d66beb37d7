// The lessons, and how far the player has got in each.

import { openCourse } from "../actions/course.js";
import { enter } from "../actions/games.js";
import { note } from "../controls.js";
import { el } from "../element.js";
import { gameChoice } from "./game-choice.js";
import { toggle } from "./settings.js";

/** @param {import("../requests.js").Page} page @param {{course: import("../protocol").Course}} sheet */
export function course(page, { course: { rules, text, lessons } }) {
  const { words } = page.state;
  const rows = lessons.map(({ offer, done, positions, progress }, i) => {
    const onclick = () => void enter(page, offer.command);
    const traits = { type: "button", onclick, "data-first": offer.main, "data-done": done === positions };
    const number = el("b", { "aria-hidden": "true" }, done === positions ? "✓" : String(i + 1));
    return el(
      "li",
      {},
      el("button", traits, number, el("span", {}, offer.label), progress && el("small", {}, progress)),
    );
  });
  return [
    gameChoice(words, rules, (rules) => openCourse(page, rules)),
    note(text),
    el("ol", { class: "lessons" }, ...rows),
    toggle(page, "second_thought"),
    note(words.text("second-thought-means")),
  ];
}

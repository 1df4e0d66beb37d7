// The lines above the prompt: someone to beat, and the lesson for a newcomer who came by a link.

import { startCourse } from "../actions/course.js";
import { takeOffer } from "../actions/offers.js";
import { changeSettings } from "../actions/settings.js";
import { button, iconButton } from "../controls.js";
import { el } from "../element.js";
import { isNewcomer } from "../tab.js";

/** @typedef {import("../requests.js").Page} Page */

/** @param {Page} page */
export function contest(page) {
  const { contest } = page.state.situation;
  if (!contest) return undefined;
  const { text, offer } = contest;
  return el(
    "div",
    { class: "contest", key: "contest" },
    el("p", { role: "status" }, text),
    offer && button(offer.label, () => takeOffer(page, offer), { "data-offer": offer.action }),
  );
}

/** @param {Page} page */
export function lessonOffer(page) {
  const { settings, situation, view, words } = page.state;
  if (settings.lesson_seen || situation.puzzle || view.moves > 0 || !isNewcomer()) return undefined;
  return el(
    "div",
    { class: "contest", key: "lesson" },
    el("p", {}, words.text("page-newcomer")),
    button(words.text("page-lesson"), () => startCourse(page, view.rules)),
    iconButton("close", words.text("page-dismiss"), () => changeSettings(page, { lesson_seen: true })),
  );
}

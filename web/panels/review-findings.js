// What a review found. Each finding leads to its place on the table.

import { goToMove, openReview, showReason } from "../actions/review.js";
import { button, part, row } from "../controls.js";
import { el } from "../element.js";

/** @typedef {import("../requests.js").Page} Page */
/** @typedef {import("../state.js").Reviewing} Reviewing */

/** @param {string} label @param {() => unknown} run @param {import("../element.js").Traits} [traits] */
const entry = (label, run, traits) =>
  el("button", { type: "button", class: "entry", onclick: () => void run(), ...traits }, label);

/** The cases of a reason, or the links of its circle. @param {import("../protocol").Review} review */
export const partsOfReason = ({ why }) => why?.cases ?? why?.links ?? [];

/** @param {Page} page @param {Reviewing} reviewing */
function reason(page, { review, opened, reasonPart }) {
  const { text } = page.state.words;
  const hasShortReason = review.why?.kind === "circle" || review.why?.kind === "cases";
  const ways = [
    review.losing_move !== null && button(text("page-turning-point"), () => goToMove(page, opened.at)),
    hasShortReason && button(text("page-show-cards"), () => showReason(page)),
  ];
  const parts = partsOfReason(review).map((each) =>
    entry(each.text, () => showReason(page, each), { "aria-current": each === reasonPart && "true" }),
  );
  return [
    ways.some(Boolean) && row(...ways),
    parts.length > 0 && el("details", {}, el("summary", {}, text("offer-why-begin")), ...parts),
  ];
}

/** @param {Page} page @param {Reviewing} reviewing */
export function findings(page, reviewing) {
  const { text } = page.state.words;
  const { review, opened, cursor } = reviewing;
  const subject = { id: opened.game, title: opened.title };
  const moments = review.moments.map(({ text, at, kind }) =>
    entry(text, () => goToMove(page, at), { "data-moment": kind, "aria-current": at === cursor.at && "true" }),
  );
  const undone = review.undone.map(({ text, command }) => entry(text, () => openReview(page, subject, command)));
  // Each line has a key of its own, so that it is read from the top.
  return el(
    "div",
    { class: "summary", key: JSON.stringify(opened), tabindex: 0 },
    opened.undone && row(button(text("page-line-played"), () => openReview(page, subject))),
    review.accuracy_text && el("strong", {}, review.accuracy_text),
    el("div", { class: "part" }, ...review.summary.map((paragraph) => el("p", {}, paragraph))),
    ...reason(page, reviewing),
    review.complete && moments.length > 0 && part(text("review-moments"), ...moments),
    undone.length > 0 && part(text("review-undone"), ...undone),
  );
}

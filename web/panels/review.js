// The review of a game: what was found, and a graph that steps through it on the table. A small
// screen shows either the findings or the table.

import { changeReview, closeReview, goToMove, playOn, showReason, turnFaceUp } from "../actions/review.js";
import { button, iconButton } from "../controls.js";
import { el } from "../element.js";
import { chanceGraph } from "./chance-graph.js";
import { findings, partsOfReason } from "./review-findings.js";

/** @typedef {import("../requests.js").Page} Page */
/** @typedef {import("../state.js").Reviewing} Reviewing */

/** What there is to say of the position on the table. @param {Reviewing} reviewing */
function remarks({ review, cursor, reasonPart }) {
  if (reasonPart) return { remark: reasonPart.text };
  if (cursor.cards.length > 0) return { remark: review.why?.text };
  return { caption: cursor.text, loss: cursor.is_losing_move && review.summary[0], remark: cursor.comment };
}

/** The same for a screen reader. @param {import("../words.js").Words} words @param {Reviewing} reviewing */
export function placeReading({ text, spoken }, reviewing) {
  const { review, cursor } = reviewing;
  const { loss, remark } = remarks(reviewing);
  const verdict = text(`sign-${review.steps[cursor.at].verdict}`);
  return spoken([`${verdict}. ${cursor.text}.`, loss, remark].filter(Boolean).join(" "));
}

/** @param {Page} page @param {Reviewing} reviewing */
function comment(page, reviewing) {
  const { review, cursor, reasonPart } = reviewing;
  const { caption, loss, remark } = remarks(reviewing);
  const parts = cursor.cards.length > 0 ? partsOfReason(review) : [];
  const next = parts[reasonPart ? parts.indexOf(reasonPart) + 1 : 0];
  const label = page.state.words.text(reasonPart ? "offer-why-next" : "offer-why-begin");
  return el(
    "div",
    { class: "comment", tabindex: 0 },
    caption && el("p", { class: cursor.next_move ? "caption played-key" : "caption" }, caption),
    el("p", {}, loss && el("span", { class: "loss" }, `${loss} `), remark),
    parts.length > 0 && button(label, () => showReason(page, next), { "data-repeats": true }),
  );
}

/** @param {Page} page @param {Reviewing} reviewing */
function graph(page, reviewing) {
  const { words } = page.state;
  const { text } = words;
  const { review, cursor, wanted } = reviewing;
  const slider = el("input", {
    type: "range",
    min: 0,
    max: cursor.last,
    value: String(wanted),
    "aria-label": text("review-chance"),
    "aria-valuetext": placeReading(words, reviewing),
    oninput: ({ target }) => void goToMove(page, target.valueAsNumber),
  });
  const key = (/** @type {string} */ name, /** @type {string} */ id) => el("span", { class: name }, text(id));
  return el(
    "div",
    { class: "chances", "aria-busy": String(!review.complete) },
    el("small", {}, text("review-chance")),
    el(
      "div",
      { class: "legend" },
      key("choice-key", "review-choice"),
      key("luck-key", "review-luck"),
      review.losing_move !== null && key("turn-key", "page-turning-point"),
    ),
    el("div", { class: "scale" }, ...[100, 50, 0].map((share) => el("span", {}, text("percent", { share })))),
    el(
      "div",
      { class: "graph" },
      chanceGraph(review),
      !review.complete && el("small", {}, text("page-thinking")),
      slider,
    ),
  );
}

/** @param {Page} page */
export function reviewPanel(page) {
  const { reviewing, words } = page.state;
  if (!reviewing) return [];
  const { text } = words;
  const { opened, cursor, isReading, isFaceUp } = reviewing;
  const stepper = (/** @type {"previous" | "next"} */ way, /** @type {"earlier" | "later"} */ side) =>
    iconButton(way, text(`page-${way}-move`), () => goToMove(page, side), {
      "data-repeats": true,
      "aria-disabled": String(cursor[side] === null),
    });
  return [
    el(
      "div",
      { class: "heading" },
      el(
        "h2",
        { id: "review-title" },
        el("small", {}, text("page-review"), el("span", { class: "unseen" }, " · ")),
        opened.title,
      ),
      button(text(isReading ? "page-see-table" : "page-see-summary"), () =>
        changeReview(page, { isReading: !isReading }),
      ),
      iconButton("close", text("page-close"), () => closeReview(page)),
    ),
    findings(page, reviewing),
    comment(page, reviewing),
    graph(page, reviewing),
    el(
      "div",
      { class: "steps" },
      button(text("review-face-up"), () => turnFaceUp(page, !isFaceUp), { "aria-pressed": String(Boolean(isFaceUp)) }),
      button(text("page-play-on"), () => playOn(page), { main: true }),
      stepper("previous", "earlier"),
      stepper("next", "later"),
    ),
  ];
}

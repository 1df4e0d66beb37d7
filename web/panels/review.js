// The review of a game: what was found, and a graph that steps through it on the table. A small
// screen shows either the whole text or the table.

import { changeReview, closeReview, goToMove, openReview, playOn, turnFaceUp } from "../actions/review.js";
import { button, iconButton, part, row } from "../controls.js";
import { el } from "../element.js";
import { chanceGraph } from "./chance-graph.js";

/** @typedef {import("../requests.js").Page} Page */
/** @typedef {import("../state.js").Reviewing} Reviewing */

/** @param {string} label @param {() => unknown} run @param {string} [kind] */
const entry = (label, run, kind) =>
  el("button", { type: "button", class: "entry", "data-moment": kind, onclick: () => void run() }, label);

/** @param {Page} page @param {Reviewing} reviewing */
function findings(page, { review, opened }) {
  const { text } = page.state.words;
  const { summary, why, moments, undone, accuracy_text, losing_move, complete } = review;
  const subject = { id: opened.game, title: opened.title };
  const parts = [...(why?.cases ?? []), ...(why?.links ?? [])];
  const hasReason = why && why.cards.length > 0;
  return el(
    "div",
    { class: "summary", tabindex: 0 },
    accuracy_text && !summary.includes(accuracy_text) && el("strong", {}, accuracy_text),
    el("div", { class: "part" }, ...summary.map((paragraph) => el("p", {}, paragraph))),
    hasReason && !summary.join(" ").includes(why.text) && el("p", {}, why.text),
    parts.length > 0 &&
      el(
        "details",
        {},
        el("summary", {}, text(why?.cases?.length ? "offer-why-cases" : "offer-why-links")),
        ...parts.map((each) => el("p", {}, each.text)),
      ),
    (losing_move !== null || hasReason) &&
      row(
        losing_move !== null && button(text("page-turning-point"), () => goToMove(page, opened.at)),
        hasReason && button(text("page-show-cards"), () => goToMove(page, why.at)),
      ),
    moments.length > 0 &&
      part(text("review-moments"), ...moments.map(({ text, at, kind }) => entry(text, () => goToMove(page, at), kind))),
    undone.length > 0 &&
      part(
        text("review-undone"),
        ...undone.map(({ text, command }) => entry(text, () => openReview(page, subject, command))),
      ),
    complete && opened.isUndone && row(button(text("page-line-played"), () => openReview(page, subject))),
  );
}

/** What there is to say of the position on the table. @param {Reviewing} reviewing */
function comment({ review: { why, moments }, cursor }) {
  const loss = cursor.is_losing_move && moments.find(({ kind }) => kind === "lost")?.text;
  return [loss, cursor.cards.length > 0 ? why?.text : cursor.comment].filter(Boolean).join(" ");
}

/** @param {Page} page @param {Reviewing} reviewing */
function graph(page, reviewing) {
  const { text, spoken } = page.state.words;
  const { review, cursor, wanted } = reviewing;
  const verdict = text(`sign-${review.steps[cursor.at].verdict}`);
  const slider = el("input", {
    type: "range",
    min: 0,
    max: cursor.last,
    value: String(wanted),
    "aria-label": text("review-chance"),
    "aria-valuetext": spoken(`${verdict}. ${cursor.text}. ${comment(reviewing)}`),
    oninput: ({ target }) => void goToMove(page, target.valueAsNumber),
  });
  const key = (/** @type {string} */ name, /** @type {string} */ id) => el("span", { class: name }, text(id));
  return el(
    "div",
    { class: "chances", "aria-busy": String(!review.complete) },
    el("small", {}, text(review.complete ? "review-chance" : "page-thinking")),
    el("div", { class: "scale" }, ...[100, 50, 0].map((share) => el("span", {}, text("percent", { share })))),
    el("div", { class: "graph" }, chanceGraph(review), slider),
    el(
      "div",
      { class: "legend" },
      key("choice-key", "review-choice"),
      key("luck-key", "review-luck"),
      review.losing_move !== null && key("turn-key", "page-turning-point"),
    ),
  );
}

/** @param {Page} page */
export function reviewPanel(page) {
  const { reviewing, words } = page.state;
  if (!reviewing) return [];
  const { text } = words;
  const { opened, cursor, isReading, isFaceUp } = reviewing;
  const stepper = (/** @type {"previous" | "next"} */ way, /** @type {"earlier" | "later"} */ side) => {
    const step = async () => {
      await goToMove(page, side);
      const now = page.state.reviewing;
      if (now) page.announce(`${now.cursor.text}. ${comment(now)}`);
    };
    return iconButton(way, text(`page-${way}-move`), step, {
      "data-repeats": true,
      "aria-disabled": String(cursor[side] === null),
    });
  };
  return [
    el(
      "div",
      { class: "heading" },
      el("h2", { id: "review-title" }, `${text("page-review")} · ${opened.title}`),
      button(text(isReading ? "page-see-table" : "page-see-summary"), () =>
        changeReview(page, { isReading: !isReading }),
      ),
      iconButton("close", text("page-close"), () => closeReview(page)),
    ),
    findings(page, reviewing),
    el("p", { class: "comment", tabindex: 0 }, comment(reviewing)),
    graph(page, reviewing),
    el(
      "div",
      { class: "steps" },
      stepper("previous", "earlier"),
      el("p", { class: "caption" }, cursor.text),
      stepper("next", "later"),
    ),
    row(
      button(text("review-face-up"), () => turnFaceUp(page, !isFaceUp), { "aria-pressed": String(Boolean(isFaceUp)) }),
      button(text("page-play-on"), () => playOn(page), { main: true }),
    ),
  ];
}

// The review of a game: a few words about the table on show, and the ways on from it.

import { changeReview, closeReview, follow, goToMove, walk } from "../actions/review.js";
import { button, iconButton, note } from "../controls.js";
import { el } from "../element.js";

/** @typedef {import("../requests.js").Page} Page */
/** @typedef {import("../state.js").Reviewing} Reviewing */

/** What the figure means, and every move and try that it was lost on. @param {Page} page @param {Reviewing} reviewing */
function list(page, { review }) {
  const { text } = page.state.words;
  const entry = (/** @type {import("../protocol").ReviewRow} */ { text, cost, command }) =>
    el(
      "button",
      { type: "button", class: "entry", onclick: () => void follow(page, command) },
      el("span", {}, text),
      cost && el("b", {}, cost),
    );
  return [
    review.accuracy_text && note(text("review-accuracy")),
    ...review.rows.map(entry),
    review.rows.length === 0 && el("p", {}, text("review-no-moments")),
  ];
}

/** The game's moves as a bar, green while it could be won, with a dot for each moment. @param {Page} page @param {Reviewing} reviewing */
function timeline(page, { review, cursor, wanted }) {
  const { text, spoken } = page.state.words;
  const last = review.steps.length - 1;
  const x = (/** @type {number} */ at) => `${(100 * at) / Math.max(last, 1)}%`;
  const stretch = (/** @type {string} */ name, /** @type {number} */ from) =>
    el("line", { class: name, x1: x(from), x2: "100%", y1: "50%", y2: "50%" });
  const dots = review.moments.map(({ at, kind }) => el("circle", { "data-moment": kind, cx: x(at), cy: "50%", r: 6 }));
  const stepper = (/** @type {"previous" | "next"} */ way, /** @type {"earlier" | "later"} */ side) =>
    iconButton(way, text(`page-${way}-move`), () => walk(page, (now) => now.cursor[side]), {
      "data-repeats": true,
      "aria-disabled": String(cursor[side] === null),
    });
  const slider = el("input", {
    type: "range",
    min: 0,
    max: last,
    value: String(wanted ?? cursor.at),
    "aria-label": text("review-moves"),
    "aria-valuetext": spoken(cursor.text.join(" ")),
    oninput: ({ target }) => void goToMove(page, target.valueAsNumber),
  });
  const bar = el(
    "svg",
    { "aria-hidden": "true" },
    stretch(review.steps[0].verdict, 0),
    review.losing_move !== null && stretch("unwinnable", review.losing_move - 1),
    ...dots,
  );
  return el(
    "div",
    { class: "timeline" },
    stepper("previous", "earlier"),
    el("div", {}, bar, slider),
    stepper("next", "later"),
  );
}

/** @param {Page} page */
export function reviewPanel(page) {
  const { reviewing, words } = page.state;
  if (!reviewing) return [];
  const { text } = words;
  const { review, cursor, isListing } = reviewing;
  const offer = (/** @type {import("../protocol").Offer} */ { action, label, command, main, enabled }) => {
    const side = action === "earlier" ? "earlier" : action === "why-next" ? "later" : undefined;
    const run = () => (side ? walk(page, (now) => now.cursor[side]) : follow(page, command));
    const traits = { key: action, main, "data-offer": action, "data-repeats": Boolean(side) };
    return button(label, run, { ...traits, "aria-disabled": !enabled && "true" });
  };
  const title = review.is_earlier_try ? text("review-is-try") : text("review-title");
  const said = cursor.text.map((paragraph, i) => el("p", { class: i === 0 && "headline" }, paragraph));
  return [
    el(
      "div",
      { class: "heading" },
      el("h2", { id: "review-title" }, el("small", {}, title, el("span", { class: "unseen" }, " · ")), review.title),
      button(review.accuracy_text ?? text("page-moments"), () => changeReview(page, { isListing: !isListing }), {
        "aria-pressed": String(Boolean(isListing)),
      }),
      iconButton("close", text("page-close"), () => closeReview(page)),
    ),
    el(
      "div",
      { class: "comment", "data-kind": cursor.kind, tabindex: 0 },
      ...(isListing ? list(page, reviewing) : said),
    ),
    ["place", "moment"].includes(cursor.kind) && timeline(page, reviewing),
    el("div", { class: "offers" }, ...cursor.offers.map(offer)),
  ];
}

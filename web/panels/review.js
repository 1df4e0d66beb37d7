// The review of a game: what the solver found, and a graph that steps through it on the table.

import { closeReview, goToMove, playOn } from "../actions/review.js";
import { button, iconButton, row } from "../controls.js";
import { el } from "../element.js";

/** Progress, move by move, in the colour of each position's verdict. @param {import("../protocol").Review} review */
function graph({ steps, losing_move }) {
  const last = Math.max(steps.length - 1, 1);
  const x = (/** @type {number} */ at) => (100 * at) / last;
  const peak = steps.reduce((peak, { progress }) => Math.max(peak, progress), 10);
  const point = (/** @type {number} */ at) => `${x(at)} ${94 - (80 * steps[at].progress) / peak}`;
  const stretches = [];
  for (let from = 0, to = 1; to < steps.length; to++) {
    if (steps[to + 1]?.verdict === steps[to].verdict) continue;
    const line = `M${Array.from({ length: to - from + 1 }, (_, i) => point(from + i)).join("L")}`;
    const area = el("path", { class: "area", d: `${line}V100H${x(from)}Z` });
    stretches.push(el("g", { "data-verdict": steps[to].verdict }, area, el("path", { class: "trace", d: line })));
    from = to;
  }
  const turn = losing_move !== null && el("path", { class: "turn", d: `M${x(losing_move - 1)} 0V100` });
  return el("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" }, ...stretches, turn);
}

/** @param {import("../requests.js").Page} page */
export function reviewPanel(page) {
  const { reviewing, words } = page.state;
  if (!reviewing) return [];
  const { text } = words;
  const { title, review, cursor, wanted, opening } = reviewing;
  const slider = el("input", {
    type: "range",
    min: 0,
    max: cursor.last,
    value: String(wanted),
    "aria-label": text("page-review-graph"),
    "aria-valuetext": `${words.spoken(cursor.text)}. ${text(`sign-${review.steps[cursor.at].verdict}`)}`,
    oninput: ({ target }) => void goToMove(page, target.valueAsNumber),
  });
  const stepper = (/** @type {"previous" | "next"} */ way, /** @type {"earlier" | "later"} */ side) => {
    const step = async () => {
      await goToMove(page, side);
      if (page.state.reviewing) page.announce(page.state.reviewing.cursor.text);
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
      el("h2", { id: "review-title" }, `${text("page-review")} · ${title}`),
      iconButton("close", text("page-close"), () => closeReview(page)),
    ),
    el("div", { class: "summary", tabindex: 0 }, ...review.summary.map((paragraph) => el("p", {}, paragraph))),
    el("div", { class: "graph" }, graph(review), slider),
    el(
      "div",
      { class: "steps" },
      stepper("previous", "earlier"),
      el("p", { class: "caption" }, cursor.text),
      stepper("next", "later"),
    ),
    row(
      review.losing_move !== null && button(text("page-turning-point"), () => goToMove(page, opening)),
      button(text("page-play-on"), () => playOn(page), { main: true }),
    ),
  ];
}

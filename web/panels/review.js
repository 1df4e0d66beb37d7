// The review of a game: what the solver found, and a graph that steps through it on the table.

import { icon } from "../art/icons.js";
import { announce, hush, patiently } from "../bar.js";
import { button, byId, html, svg } from "../element.js";
import { game, succeeded } from "../game.js";
import { hand } from "../hand.js";
import { switchGame } from "../starting.js";
import { gameName } from "../status.js";
import { light, lightMove } from "../table/highlights.js";
import { focusTable } from "../table/keyboard.js";
import { table } from "../table/table.js";
import { printed, text } from "../words.js";

/** @typedef {import("../protocol").Review} Review */

const panel = byId("review");

/** Progress, move by move, in the colour of each position's verdict. @param {Review} review */
function graph({ steps, losing_move }) {
  const last = Math.max(steps.length - 1, 1);
  const x = (/** @type {number} */ at) => (100 * at) / last;
  const peak = Math.max(10, ...steps.map(({ progress }) => progress));
  const point = (/** @type {number} */ at) => `${x(at)} ${94 - (80 * steps[at].progress) / peak}`;
  const stretches = [];
  for (let from = 0, to = 1; to < steps.length; to++) {
    if (steps[to + 1]?.verdict === steps[to].verdict) continue;
    const line = `M${Array.from({ length: to - from + 1 }, (_, i) => point(from + i)).join("L")}`;
    const area = svg("path", { class: "area", d: `${line}V100H${x(from)}Z` });
    stretches.push(svg("g", { "data-verdict": steps[to].verdict }, area, svg("path", { class: "trace", d: line })));
    from = to;
  }
  const turn = losing_move !== null && svg("path", { class: "turn", d: `M${x(losing_move - 1)} 0V100` });
  return svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" }, ...stretches, turn);
}

/** @param {Review} review @param {number} at */
function caption({ steps }, at) {
  const { move, verdict } = steps[at];
  const where = move
    ? text("page-showing", { number: at, count: steps.length - 1, move: printed(move) })
    : text("preview-start");
  return `${where} · ${text(`page-verdict-${verdict}`)}`;
}

/** @param {string} [id] a past game's; the game in play if left out */
export async function openReview(id) {
  const reply = await patiently(game.ask({ command: "review", game: id }));
  const { review } = reply;
  if (!succeeded(reply) || !review) return;
  const last = review.steps.length - 1;
  const turningPoint = review.losing_move === null ? last : review.losing_move - 1;
  const slider = html("input", {
    type: "range",
    min: 0,
    max: last,
    "aria-label": text("page-review-graph"),
    oninput: ({ target }) => void goTo(target.valueAsNumber),
  });
  const label = html("p", { class: "caption" });
  let isFetching = false;

  /** One preview is fetched at a time, so a fast drag skips ahead. @param {number} wanted */
  const goTo = async (wanted) => {
    slider.valueAsNumber = wanted;
    const at = slider.valueAsNumber;
    label.textContent = caption(review, at);
    slider.setAttribute("aria-valuetext", label.textContent);
    if (isFetching) return;
    isFetching = true;
    const answer = await game.ask({ command: "preview", game: id, at });
    isFetching = false;
    if (!slider.isConnected || !succeeded(answer) || !answer.preview) return;
    table.show(answer.preview, [], false);
    if (at === turningPoint && review.better_move) lightMove(review.better_move);
    else light();
    if (slider.valueAsNumber !== at) goTo(slider.valueAsNumber);
  };
  const stepper = (/** @type {"previous" | "next"} */ way, /** @type {number} */ by) => {
    const step = () => {
      goTo(slider.valueAsNumber + by);
      announce(label.textContent ?? "");
    };
    return html("button", { class: "round", "aria-label": text(`page-${way}-move`), onclick: step }, icon(way));
  };
  const playOn = async () => {
    if (succeeded(await switchGame({ command: "play-on", game: id, at: slider.valueAsNumber }))) closeReview();
  };
  const close = html(
    "button",
    { class: "round", "aria-label": text("page-close"), onclick: closeReview },
    icon("close"),
  );

  panel.setAttribute("aria-labelledby", "review-title");
  panel.replaceChildren(
    html(
      "div",
      { class: "heading" },
      html("h2", { id: "review-title" }, `${text("page-review")} · ${gameName(review)}`),
      close,
    ),
    html("div", { class: "summary", tabindex: 0 }, ...review.summary.map((paragraph) => html("p", {}, paragraph))),
    html("div", { class: "graph" }, graph(review), slider),
    html("div", { class: "steps" }, stepper("previous", -1), label, stepper("next", 1)),
    html(
      "div",
      { class: "row" },
      review.losing_move !== null && button(text("page-turning-point"), () => goTo(turningPoint)),
      button(text("page-play-on"), playOn, "main"),
    ),
  );
  hand.putDown();
  hand.isFree = panel.hidden = false;
  announce(review.summary.join(" "));
  slider.focus();
  await goTo(turningPoint);
}

export function closeReview() {
  if (panel.hidden) return;
  const hadFocus = panel.contains(document.activeElement);
  hand.isFree = panel.hidden = true;
  panel.replaceChildren();
  light();
  hush();
  if (game.view) table.show(game.view, [], true);
  if (hadFocus) focusTable();
}

window.addEventListener("keydown", (event) => event.key === "Escape" && closeReview());

// How the player does and which way it is going, every figure for those who look, and the list of past games.

import { enter, openStatistics } from "../actions/games.js";
import { button, note, part } from "../controls.js";
import { el } from "../element.js";
import { gameChoice } from "./game-choice.js";
import { gameList } from "./games.js";

/** @typedef {import("../protocol").Statistics} Statistics */

const RESULTS = /** @type {const} */ (["won_without_help", "won_with_help", "lost"]);

/** @param {import("../protocol").Period[]} timeline */
function dates(timeline) {
  const ends = new Set([timeline[0].when, timeline[timeline.length - 1].when]);
  return el("div", { class: "axis" }, ...[...ends].map((when) => el("span", {}, when)));
}

/** @param {{figures: import("../protocol").Figure[]}} stats */
export function totals({ figures }) {
  const tiles = figures.map(({ name, label, value }) =>
    el("div", {}, el("dt", {}, label), el("dd", { "data-stat": name.replaceAll("-", "_") }, value)),
  );
  return el("dl", { class: "totals" }, ...tiles);
}

/** @param {import("../words.js").Words} words @param {Statistics} stats */
function chart({ text }, { timeline }) {
  const count = (/** @type {import("../protocol").Period} */ period) =>
    RESULTS.reduce((sum, result) => sum + period[result], 0);
  const most = Math.max(1, ...timeline.map(count));
  const pitch = 100 / timeline.length;
  const width = Math.min(pitch * 0.72, 9);
  const bars = timeline.map((period, i) => {
    let y = 100;
    const blocks = RESULTS.map((result) => {
      const height = (100 * period[result]) / most;
      y -= height;
      return el("rect", { class: result, x: (i + 0.5) * pitch - width / 2, y, width, height });
    });
    return el("g", {}, el("title", {}, period.text), ...blocks);
  });
  const reading = timeline.filter(count).map((period) => period.text);
  const key = (/** @type {string} */ result) =>
    el("span", { class: result }, text(`stats-${result.replaceAll("_", "-")}`));
  return part(
    text("page-over-time"),
    el("div", { class: "axis" }, el("span", {}, String(most)), el("span")),
    el(
      "svg",
      {
        class: "chart",
        viewBox: "0 0 100 100",
        preserveAspectRatio: "none",
        role: "img",
        "aria-label": reading.join(" "),
      },
      ...bars,
    ),
    dates(timeline),
    el("div", { class: "legend" }, ...RESULTS.map(key)),
  );
}

/** @param {string[]} points each as `x y`, from 0 to 100 @param {string} reading for a screen reader */
export function lineChart(points, reading) {
  const traits = { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": reading };
  return el(
    "svg",
    { class: "chart accuracy", ...traits },
    el("path", { d: `M${points.join("L")}` }),
    el("path", { class: "dot", d: points.map((point) => `M${point}h0`).join("") }),
  );
}

/** @param {import("../words.js").Words} words @param {Statistics} stats */
function accuracyChart({ text }, { timeline }) {
  const graded = timeline.flatMap(({ accuracy, when }, i) =>
    accuracy === null ? [] : [{ accuracy, when, point: `${(100 * (i + 0.5)) / timeline.length} ${100 - accuracy}` }],
  );
  if (graded.length === 0) return undefined;
  const reading = graded.map(({ when, accuracy }) => `${when}: ${Math.round(accuracy)}`).join(", ");
  return part(
    text("stats-accuracy"),
    el("div", { class: "axis" }, el("span", {}, "100"), el("span")),
    lineChart(
      graded.map(({ point }) => point),
      reading,
    ),
    dates(timeline),
  );
}

/** @param {import("../requests.js").Page} page @param {Statistics} stats */
function focus(page, { focus, drill_text }) {
  if (!focus && !drill_text) return undefined;
  const drill = focus && button(focus.offer.label, () => enter(page, focus.offer.command), { main: true });
  return el("div", { class: "focus" }, drill_text && el("p", {}, drill_text), focus && el("p", {}, focus.text), drill);
}

/** @param {import("../requests.js").Page} page @param {import("./games.js").Listing & {stats: Statistics}} sheet */
export function statistics(page, sheet) {
  const { words } = page.state;
  const { stats, games } = sheet;
  const hasOthers = [page.state.view.rules, stats.rules, ...stats.games_played].some((it) => it !== words.games[0]);
  return [
    hasOthers && gameChoice(words, stats.rules, (rules) => openStatistics(page, rules)),
    el("div", { class: "standing" }, el("p", {}, stats.headline), stats.trend_text && note(stats.trend_text)),
    focus(page, stats),
    stats.timeline.length > 1 && chart(words, stats),
    el("details", {}, el("summary", {}, words.text("page-all-figures")), totals(stats), accuracyChart(words, stats)),
    games.length > 0 && part(words.text("history-title"), ...gameList(page, sheet)),
  ];
}

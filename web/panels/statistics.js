// The player's totals, a chart of results over time, and the list of past games.

import { button, html, svg } from "../element.js";
import { game, succeeded } from "../game.js";
import { switchGame } from "../starting.js";
import { gameName } from "../status.js";
import { day, duration, text } from "../words.js";
import { openReview } from "./review.js";
import { openSheet, part } from "./sheet.js";

/** @typedef {import("../protocol").Statistics} Statistics */

const GAMES_AT_A_TIME = 20;
const RESULTS = /** @type {const} */ (["won_without_help", "won_with_help", "lost"]);
const label = (/** @type {string} */ name) =>
  text(name === "win_rate" ? "page-win-rate" : `stats-${name.replaceAll("_", "-")}`);

/** @param {Statistics} stats */
function totals(stats) {
  const figures = {
    played: stats.played,
    won: stats.won,
    win_rate: stats.played ? `${Math.round((100 * stats.won) / stats.played)}%` : null,
    won_without_help: stats.won_without_help,
    streak: stats.streak,
    best_streak: stats.best_streak,
    won_with_help: stats.won_with_help,
    best_time: stats.best_time_ms === null ? null : duration(stats.best_time_ms),
    fewest_moves: stats.fewest_moves,
  };
  const figure = (/** @type {[string, unknown]} */ [name, value]) =>
    html("div", {}, html("dt", {}, label(name)), html("dd", { "data-stat": name }, String(value ?? "–")));
  return html("dl", { class: "totals" }, ...Object.entries(figures).map(figure));
}

/** @param {Statistics} stats */
function chart({ timeline }) {
  const most = Math.max(1, ...timeline.map((period) => RESULTS.reduce((sum, result) => sum + period[result], 0)));
  const describe = (/** @type {import("../protocol").Period} */ period) =>
    `${day(period.from)}: ${RESULTS.map((result) => `${label(result)} ${period[result]}`).join(", ")}`;
  const pitch = 100 / timeline.length;
  const width = Math.min(pitch * 0.72, 9);
  const bars = timeline.map((period, i) => {
    let y = 100;
    const blocks = RESULTS.map((result) => {
      const height = (100 * period[result]) / most;
      y -= height;
      return svg("rect", { class: result, x: (i + 0.5) * pitch - width / 2, y, width, height });
    });
    return svg("g", {}, svg("title", {}, describe(period)), ...blocks);
  });
  const reading = timeline
    .filter((period) => RESULTS.some((result) => period[result]))
    .map(describe)
    .join(". ");
  const ends = new Set([timeline[0].from, timeline[timeline.length - 1].from]);
  return part(
    text("page-over-time"),
    html("div", { class: "axis" }, html("span", {}, String(most)), html("span")),
    svg(
      "svg",
      { class: "chart", viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": reading },
      ...bars,
    ),
    html("div", { class: "axis" }, ...[...ends].map((date) => html("span", {}, day(date)))),
    html("div", { class: "legend" }, ...RESULTS.map((result) => html("span", { class: result }, label(result)))),
  );
}

/** @param {import("../protocol").PastGame} past */
function pastGame(past) {
  const leaveFor = (/** @type {() => unknown} */ next) => () => {
    row.closest("dialog")?.close();
    next();
  };
  const reopen = async () => succeeded(await switchGame({ command: "open", game: past.id }));
  const result = past.result === "won" && past.helped ? label("won_with_help") : text(`result-${past.result}`);
  const facts = [result, day(past.date), text("page-moves", { count: past.moves }), duration(past.elapsed_ms)];
  const row = html(
    "li",
    { "data-result": past.result },
    html("div", {}, html("strong", {}, gameName(past)), html("small", {}, facts.join(" · "))),
    past.result === "lost" && button(text("page-reopen"), leaveFor(reopen)),
    button(
      text("page-review"),
      leaveFor(() => openReview(past.id)),
    ),
  );
  return row;
}

async function pastGames() {
  const list = html("ul", { class: "games" });
  const extend = async () => {
    const { history = [] } = await game.ask({
      command: "history",
      skip: list.childElementCount,
      limit: GAMES_AT_A_TIME + 1,
    });
    list.append(...history.slice(0, GAMES_AT_A_TIME).map(pastGame));
    more.hidden = history.length <= GAMES_AT_A_TIME;
  };
  const more = button(text("page-more-games"), extend);
  await extend();
  return list.childElementCount > 0 && part(text("history-title"), list, more);
}

export async function openStatistics() {
  const [reply, games] = await Promise.all([game.ask({ command: "stats" }), pastGames()]);
  const { stats } = reply;
  if (!succeeded(reply) || !stats) return;
  const fromKpat =
    stats.played_in_kpat > 0 && html("p", { class: "note" }, `${label("played_in_kpat")}: ${stats.played_in_kpat}`);
  openSheet(
    text("page-statistics"),
    totals(stats),
    fromKpat,
    stats.timeline.length > 0 ? chart(stats) : stats.played === 0 && html("p", { class: "note" }, text("stats-empty")),
    games,
  );
}

// The ways into a game: the tab's own, a link, a new deal, the lesson, and the lists of earlier ones.

import { gameOfTab, keyTo, noteNewcomer, takeLink } from "../tab.js";

/** @typedef {import("../requests.js").Page} Page */

const GAMES_AT_A_TIME = 20;
const LINES_AT_A_TIME = 50;

/** Opens the game that a link names, or else the tab's own, the lesson, or the one played last. @param {Page} page */
export async function openFirstGame(page) {
  const { engine } = page;
  const link = takeLink();
  const linked = link && (await engine.quietly({ command: "visit", ...link }));
  if (linked?.ok && !page.state.settings.lesson_seen)
    noteNewcomer((await engine.peek({ command: "history", limit: 1 })).history?.length === 0);
  if (linked?.ok) return;
  const isNewcomer = !link && !gameOfTab() && !page.state.settings.lesson_seen;
  if (isNewcomer && !(await engine.peek({ command: "view" })).game?.in_progress)
    await engine.order({ command: "visit", deal: "learn" });
  else await returnToOwnGame(page);
  if (linked?.error) page.tell(linked.error.message, "refusal");
}

/** @param {Page} page */
async function returnToOwnGame({ engine }) {
  const game = gameOfTab();
  if (!game || !(await engine.quietly({ command: "open", game })).ok) await engine.order({ command: "resume" });
}

/** Follows a link within the page, or Back and Forward between such links. @param {Page} page */
export function followLink(page) {
  const [link, game] = [takeLink(), gameOfTab()];
  if (link) return enter(page, { command: "visit", ...link });
  if (game && game !== keyTo(page.state.game)) return enter(page, { command: "open", game });
}

/** Sends a command that changes the table, and clears the way to it if it is taken. @param {Page} page @param {import("../protocol").Command} command */
export async function enter(page, command) {
  const { sheet } = page.state;
  const reply = await page.engine.order(command);
  if (reply.ok) page.update({ reviewing: undefined });
  if (reply.ok && page.state.sheet?.name === sheet?.name) page.update({ sheet: undefined });
  return reply;
}

/** @param {Page} page @param {string | undefined} rules one game's history, or else every game that is not won @param {number} skip @param {number} [count] */
async function fetchGames({ engine }, rules, skip, count = GAMES_AT_A_TIME) {
  const range = { skip, limit: count + 1 };
  const { history } = await engine.order(
    rules ? { command: "history-of", rules, ...range } : { command: "unwon", ...range },
  );
  return history && { games: history.slice(0, count), hasMore: history.length > count };
}

/** @param {Page} page @param {string} [rules] @param {number} [count] how many games to list */
export async function openStatistics(page, rules = page.state.view.rules, count = undefined) {
  const { sheet } = page.state;
  const [{ stats }, list] = await Promise.all([
    page.engine.order({ command: "stats-of", rules }),
    fetchGames(page, rules, 0, count),
  ]);
  const isAwaited = page.state.sheet?.name === sheet?.name;
  if (stats && list && isAwaited) page.update({ sheet: { name: "statistics", stats, ...list } });
}

/** @param {Page} page @param {number} [count] */
export async function openUnfinished(page, count) {
  const { sheet } = page.state;
  const list = await fetchGames(page, undefined, 0, count);
  if (list && page.state.sheet === sheet) page.update({ sheet: { name: "unfinished", ...list } });
}

/** @param {Page} page */
export async function listMoreGames(page) {
  const { sheet } = page.state;
  if (!sheet || !("games" in sheet)) return;
  const more = await fetchGames(page, sheet.name === "statistics" ? sheet.stats.rules : undefined, sheet.games.length);
  if (!more || page.state.sheet !== sheet) return;
  const unlisted = more.games.filter(({ id }) => !sheet.games.some((game) => game.id === id));
  page.update({ sheet: { ...sheet, games: [...sheet.games, ...unlisted], hasMore: more.hasMore } });
}

/** Gives up a listed game, and brings the list up to date. @param {Page} page @param {import("../protocol").Command} command */
export async function giveUp(page, command) {
  const { ok, say } = await page.engine.order(command);
  const { sheet } = page.state;
  if (!ok || !sheet || !("games" in sheet)) return;
  if (say) page.announce(say);
  const count = sheet.games.length;
  await (sheet.name === "statistics" ? openStatistics(page, sheet.stats.rules, count) : openUnfinished(page, count));
}

/** Lists the game's lines, or more of them if they are listed already. @param {Page} page */
export async function listLines(page) {
  const { sheet } = page.state;
  const listed = sheet?.name === "lines" ? sheet.lines : [];
  const { lines } = await page.engine.order({ command: "lines", skip: listed.length, limit: LINES_AT_A_TIME + 1 });
  if (!lines || page.state.sheet !== sheet) return;
  const hasMore = lines.length > LINES_AT_A_TIME;
  page.update({ sheet: { name: "lines", lines: [...listed, ...lines.slice(0, LINES_AT_A_TIME)], hasMore } });
}

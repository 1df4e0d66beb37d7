// The ways into a game: the tab's own, a link, a new deal, the lesson, and the lists of earlier ones.

import { isInLesson, lessonAfter } from "../lesson.js";
import { gameOfTab, takeLink } from "../tab.js";

/** @typedef {import("../requests.js").Page} Page */

const GAMES_AT_A_TIME = 20;
const LINES_AT_A_TIME = 50;

/** Opens the game that a link names, or else the tab's own, the lesson, or the one played last. @param {Page} page */
export async function openFirstGame(page) {
  const { engine } = page;
  const link = takeLink();
  const linked = link && (await engine.quietly({ command: "visit", ...link }));
  if (linked?.ok) return;
  const isNewcomer = !link && !gameOfTab() && !page.state.settings.lesson_seen;
  if (isNewcomer && !(await engine.peek({ command: "view" })).game?.in_progress) await startLesson(page);
  else await returnToOwnGame(page);
  if (linked?.error) page.tell(linked.error.message, "refusal");
}

/** @param {Page} page */
export async function returnToOwnGame({ engine }) {
  const game = gameOfTab();
  if (!game || !(await engine.quietly({ command: "open", game })).ok) await engine.order({ command: "resume" });
}

/** @param {Page} page */
export async function startLesson(page) {
  page.update({ sheet: undefined });
  await page.engine.order(lessonAfter(0));
}

/** Follows a link within the page, and Back and Forward between such links. @param {Page} page */
export function followLinks(page) {
  const follow = () => {
    const [link, game] = [takeLink(), gameOfTab()];
    if (link) return enter(page, { command: "visit", ...link });
    if (game && game !== page.state.game.id && !isInLesson(page.state)) return enter(page, { command: "open", game });
  };
  window.addEventListener("popstate", follow);
}

/** Sends a command that changes the table, and clears the way to it if it is taken. @param {Page} page @param {import("../protocol").Command} command */
export async function enter(page, command) {
  const { sheet } = page.state;
  const reply = await page.engine.order(command);
  if (reply.ok) page.update({ reviewing: undefined });
  if (reply.ok && page.state.sheet?.name === sheet?.name) page.update({ sheet: undefined });
  return reply;
}

/** What the engine makes of a typed deal. @param {Page} page @param {string} deal */
async function lookUp({ engine }, deal) {
  if (!deal.trim()) return undefined;
  // If the engine is out of reach, the command that follows says so.
  return (await engine.peek({ command: "look-up", deal }).catch(() => undefined))?.offer;
}

/** The New sheet's two fields name different games, so typing in one empties the other. @param {Page} page @param {{deal?: string, text?: string}} typed */
export async function typeGame(page, { deal = "", text = "" }) {
  const { sheet: before } = page.state;
  const sheet = { name: /** @type {const} */ ("new"), deal, text };
  page.update({
    sheet: { ...sheet, found: deal && before?.name === "new" ? before.found : undefined },
    news: undefined,
  });
  const found = await lookUp(page, deal);
  const { sheet: now } = page.state;
  if (now?.name === "new" && now.deal === deal) page.update({ sheet: { ...now, found } });
}

/** Starts the game that the New sheet's fields name. @param {Page} page @param {{deal: string, text: string}} typed */
export async function startTypedGame(page, { deal, text }) {
  if (text.trim()) return enter(page, { command: "visit", text });
  return enter(page, (await lookUp(page, deal))?.command ?? { command: "new", deal: deal.trim() || undefined });
}

/** @param {Page} page @param {"history" | "unfinished"} command @param {number} skip @param {number} [count] */
async function fetchGames({ engine }, command, skip, count = GAMES_AT_A_TIME) {
  const { history } = await engine.order({ command, skip, limit: count + 1 });
  return history && { games: history.slice(0, count), hasMore: history.length > count };
}

/** @param {Page} page @param {number} [count] how many games to list */
export async function openStatistics(page, count) {
  const { sheet } = page.state;
  const [{ stats }, list] = await Promise.all([
    page.engine.order({ command: "stats" }),
    fetchGames(page, "history", 0, count),
  ]);
  if (stats && list && page.state.sheet === sheet) page.update({ sheet: { name: "statistics", stats, ...list } });
}

/** @param {Page} page @param {number} [count] @param {string} [givingUp] a game to ask about at once */
export async function openUnfinished(page, count, givingUp) {
  const { sheet } = page.state;
  const list = await fetchGames(page, "unfinished", 0, count);
  if (list && page.state.sheet === sheet) page.update({ sheet: { name: "unfinished", ...list, givingUp } });
}

/** @param {Page} page */
export async function listMoreGames(page) {
  const { sheet } = page.state;
  if (!sheet || !("games" in sheet)) return;
  const more = await fetchGames(page, sheet.name === "statistics" ? "history" : "unfinished", sheet.games.length);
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
  await (sheet.name === "statistics" ? openStatistics : openUnfinished)(page, sheet.games.length);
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

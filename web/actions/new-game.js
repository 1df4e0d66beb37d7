// What is chosen and typed in the New sheet, and the game that it starts.

import { offerTyped } from "./files.js";
import { enter } from "./games.js";
import { changeSettings } from "./settings.js";

/** @typedef {import("../requests.js").Page} Page */
/** @typedef {Extract<import("../state.js").Sheet, {name: "new"}>} Choice */

/** What the engine makes of a typed deal. @param {Page} page @param {{deal: string, rules: string}} typed */
async function lookUp({ engine }, { deal, rules }) {
  if (!deal.trim()) return undefined;
  // If the engine is out of reach, the command that follows says so.
  return (await engine.peek({ command: "look-up", deal, rules }).catch(() => undefined))?.offer;
}

/** @param {Page} page @param {Partial<Choice>} change */
export async function changeChoice(page, change) {
  const { sheet } = page.state;
  if (sheet?.name !== "new") return;
  const asked = { ...sheet, ...change };
  page.update({ sheet: asked, news: undefined });
  const found = await lookUp(page, asked);
  if (page.state.sheet === asked) page.update({ sheet: { ...asked, found } });
}

/**
 * What was chosen becomes the setting once a game starts with it, however it is started.
 * @param {Page} page @param {Choice} choice
 */
export async function startChosenGame(page, { rules, difficulty, deal, text }) {
  const { game, settings } = page.state;
  if (text.trim()) return (await offerTyped(page, new Blob([text]))) || enter(page, { command: "visit", text });
  if (difficulty !== settings.difficulty) await changeSettings(page, { difficulty });
  const found = await lookUp(page, { deal, rules });
  const { ok } = await enter(page, found?.command ?? { command: "new", deal: deal.trim() || rules });
  if (ok && rules !== game.next_rules) await page.engine.quietly({ command: "settings", change: { rules } });
}

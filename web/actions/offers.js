// Taking what the engine offers.

import { askIfUnknown } from "./cards.js";
import { openChallenge } from "./challenge.js";
import { openCourse } from "./course.js";
import { enter } from "./games.js";
import { openPuzzles } from "./puzzles.js";
import { openReview } from "./review.js";

/** @typedef {import("../requests.js").Page} Page */

const ANSWERED_BY_PROMPT = ["plan", "why-part"];

/** @param {Page} page */
export function openNewGame(page) {
  const { game, settings } = page.state;
  page.update({ sheet: { name: "new", rules: game.next_rules, difficulty: settings.difficulty, deal: "", text: "" } });
}

/**
 * Sends a command about the game in play. An answer that neither the table nor the prompt shows is
 * said in passing.
 * @param {Page} page @param {import("../protocol").Command} command
 */
export async function request(page, command) {
  const reply = await page.engine.order(command);
  const { say, events = [], game } = reply;
  const { situation } = page.state;
  if (!say || game?.stamp !== page.state.game.stamp) return reply;
  const { prompt } = situation;
  const isShown =
    prompt && (say.endsWith(prompt.text) || prompt.kind === "showing" || ANSWERED_BY_PROMPT.includes(command.command));
  if (!isShown && (events.length === 0 || command.command === "rewind")) page.tell(say);
  return reply;
}

/** @param {Page} page @param {import("../protocol").Offer} offer */
export async function takeOffer(page, { action, command, enabled }) {
  const { game } = page.state;
  if (!enabled) return;
  page.update({ news: undefined, held: undefined, refused: undefined });
  if (action === "new") return game.in_progress ? openNewGame(page) : enter(page, command);
  if (action === "course") return openCourse(page);
  if (action === "puzzle-progress") return openPuzzles(page);
  if (action === "challenge" || action === "compare") return openChallenge(page);
  if (command.command === "review") return openReview(page, command);
  if (action === "why") return openReview(page, { why: true });
  const reply = await request(page, command);
  if (command.command === "move") askIfUnknown(page, reply, command);
}

// Everything that a button or a shortcut does. The toolbar, the menu and the help are drawn from it.

import { openCalendar } from "./calendar.js";
import { playNaming } from "./cards.js";
import { openChallenge } from "./challenge.js";
import { openCourse } from "./course.js";
import { editAsItLies } from "./editor.js";
import { openSharing } from "./files.js";
import { listLines, openStatistics, openUnfinished } from "./games.js";
import { openHandover } from "./handover.js";
import { openNewGame, request } from "./offers.js";
import { switchPause } from "./pause.js";
import { openPuzzles } from "./puzzles.js";
import { closeReview, openReview } from "./review.js";

/** @typedef {import("../requests.js").Page} Page */
/** @typedef {import("../state.js").State} State */
/**
 * @typedef {object} Action
 * @property {import("../art/icons.js").IconName} icon
 * @property {string} key
 * @property {(page: Page) => unknown} run
 * @property {(state: State) => boolean} [when] whether it can be used now
 * @property {(state: State) => boolean} [listed] whether the menu has it now, given that it can be used
 * @property {(state: State) => string} [label] the message on its button, if that changes
 * @property {boolean} [repeats] whether it is pressed many times in a row
 */

/** @param {"undo" | "redo" | "restart" | "finish" | "nudge" | "ask-verdict" | "rewind" | "show-me"} command */
const sending = (command) => (/** @type {Page} */ page) => request(page, { command });
/** @param {"menu" | "settings" | "help"} name */
const opening = (name) => (/** @type {Page} */ page) => page.update({ sheet: { name } });
const isUnwon = (/** @type {State} */ { view }) => view.status !== "won";
const isSolvable = (/** @type {State} */ state) => isUnwon(state) && state.game.knows_every_card;
const hasMoves = (/** @type {State} */ { game }) => game.can_undo;
/** A puzzle is not played to be won. @param {State} state */
const isToBeWon = (state) => isUnwon(state) && !state.situation.puzzle;
const wasPlayed = (/** @type {State} */ { game, situation }) => game.lines > 0 && !situation.puzzle;

/** Where the engine has called a game lost, it has also said whether there is a way back. @param {State} state */
function mayRewind(state) {
  const { prompt } = state.situation;
  const isLost = prompt && ["stuck", "unwinnable", "why"].includes(prompt.kind);
  return isLost ? prompt.offers.some(({ action }) => action === "rewind") : hasMoves(state) && isSolvable(state);
}

/** @param {State} state */
const isKnownLost = ({ situation: { prompt, sign } }) =>
  ["stuck", "unwinnable", "why"].includes(prompt?.kind ?? "") || sign?.verdict === "unwinnable";

/** The likeliest slip is the card that was named last, if any was. @param {Page} page */
function correct(page) {
  const { can_amend, named } = page.state.game;
  return can_amend && named.length === 0 ? editAsItLies(page) : playNaming(page, { command: "correct" });
}

const switchCoach = (/** @type {Page} */ page) => request(page, { command: "coach", on: !page.state.game.coached });
const coachLabel = (/** @type {State} */ { game }) => (game.coached ? "page-stop-coach" : "page-coach");

/** Each one's label is the message `page-NAME`. @type {Record<string, Action>} */
export const ACTIONS = {
  new: { icon: "new", key: "n", run: openNewGame },
  undo: { icon: "undo", key: "u", run: sending("undo"), when: hasMoves, repeats: true },
  redo: { icon: "redo", key: "r", run: sending("redo"), when: ({ game }) => game.can_redo, repeats: true },
  hint: { icon: "hint", key: "h", run: sending("nudge"), when: isUnwon },
  verdict: { icon: "verdict", key: "w", run: sending("ask-verdict"), when: isToBeWon },
  menu: { icon: "menu", key: "m", run: opening("menu") },
  rewind: { icon: "rewind", key: "b", run: sending("rewind"), when: mayRewind },
  why: {
    icon: "why",
    key: "y",
    run: (page) => openReview(page, { why: true }),
    when: isSolvable,
    listed: isKnownLost,
  },
  "show-me": { icon: "play", key: "s", run: sending("show-me"), when: isSolvable },
  finish: { icon: "finish", key: "e", run: sending("finish"), when: ({ view }) => view.can_finish },
  pause: { icon: "pause", key: ".", run: switchPause, when: isUnwon },
  restart: { icon: "restart", key: "0", run: sending("restart"), when: hasMoves },
  lines: { icon: "lines", key: "l", run: listLines, when: ({ game }) => game.lines > 1 },
  correct: { icon: "erase", key: "=", run: correct, listed: ({ game }) => game.can_amend },
  coach: { icon: "hint", key: "a", run: switchCoach, listed: ({ game }) => game.can_amend, label: coachLabel },
  review: { icon: "review", key: "v", run: (page) => openReview(page), listed: wasPlayed },
  challenge: {
    icon: "challenge",
    key: "@",
    run: openChallenge,
    listed: ({ game }) => game.can_challenge || game.is_challenged,
    label: ({ game }) => (game.is_challenged ? "offer-compare" : "page-challenge"),
  },
  "hand-over": {
    icon: "devices",
    key: "q",
    run: openHandover,
    // No other device can reach `yukon web`.
    listed: ({ game, isStaticSite }) => isStaticSite && !game.keepsake && game.lines > 0,
  },
  calendar: { icon: "calendar", key: "d", run: (page) => openCalendar(page) },
  learn: { icon: "learn", key: "k", run: (page) => openCourse(page) },
  puzzles: { icon: "puzzles", key: "p", run: (page) => openPuzzles(page) },
  unfinished: { icon: "games", key: "g", run: (page) => openUnfinished(page) },
  statistics: { icon: "statistics", key: "i", run: (page) => openStatistics(page) },
  share: { icon: "share", key: "x", run: openSharing },
  settings: { icon: "settings", key: "o", run: opening("settings") },
  help: { icon: "help", key: "?", run: opening("help") },
};
export const IN_TOOLBAR = ["new", "undo", "redo", "hint", "verdict", "menu"];

/** @param {State} state @param {string} name */
export function isReady(state, name) {
  return ACTIONS[name].when?.(state) ?? true;
}

/**
 * Runs an action even if it looks unready: a move may be on its way, and a refusal says why.
 * @param {Page} page @param {string} name
 */
export function perform(page, name) {
  closeReview(page);
  page.update({ sheet: undefined, news: undefined, held: undefined, refused: undefined, gesture: [] });
  ACTIONS[name].run(page);
}

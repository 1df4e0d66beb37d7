// Entering a real table, by taps or by keys, and starting to play it.

import * as drafts from "../editor/draft.js";
import { keepRealTable, realTable } from "../editor/keeping.js";
import { RANKS, SUITS } from "../table/layout.js";

/** @typedef {import("../requests.js").Page} Page */
/** @typedef {import("../editor/draft.js").Draft} Draft */
/**
 * @typedef {object} Editing
 * @property {"editor"} name
 * @property {Draft} draft
 * @property {string} [rank] the first half of a card
 * @property {string} [taken] a card that was chosen and is on the table already
 * @property {import("../editor/draft.js").Fault} [fault] why it could not start
 * @property {Draft} [cleared] what Clear took away
 */

/** Whether Start would leave a game at a real table unfinished. @param {import("../state.js").State} state */
export const isAtRealTable = ({ game }) => game.can_amend && game.in_progress;

/** @param {Page} page */
export const editAsItLies = (page) => edit(page, drafts.asItLies(page.state.view, page.state.game.id));

/** @param {Page} page @param {string} rules the game to enter, unless a table has been begun */
export function openEditor(page, rules) {
  const kept = realTable(page).draft ?? drafts.freshDeal(rules);
  const isBlank = drafts.entered(kept).length === 0;
  // The real cards have moved on from the table that was entered.
  if (isAtRealTable(page.state) && (isBlank || kept.isStarted)) return editAsItLies(page);
  const draft = isBlank ? { ...kept, rules } : kept;
  page.update({ sheet: { name: "editor", draft }, news: undefined });
}

/** @param {Page} page @param {Draft} draft @param {Partial<Editing>} [passing] what lasts until the next change */
export function edit(page, draft, passing) {
  // A copy of the game in play can be made again, and must not push a half-entered table out.
  if (!draft.amends) keepRealTable(page, { draft: { ...draft, isStarted: undefined } });
  page.update({ sheet: { name: "editor", draft, ...passing }, news: undefined });
}

/** A foundation's suit is known, so there a rank is the whole card. @param {Page} page @param {Editing} sheet @param {string} rank */
export function chooseRank(page, { draft }, rank) {
  if (draft.at.column === drafts.HOME) edit(page, drafts.put(draft, rank + SUITS[draft.at.index]));
  else edit(page, draft, { rank });
}

/** @param {Page} page @param {Editing} sheet @param {string} suit */
export function chooseSuit(page, { draft, rank }, suit) {
  if (!rank) return;
  if (drafts.spotOf(draft, rank + suit)) edit(page, draft, { rank, taken: rank + suit });
  else edit(page, drafts.put(draft, rank + suit));
}

/** @param {Page} page @param {Editing} sheet */
export const erase = (page, { draft, rank }) => edit(page, rank ? draft : drafts.erase(draft));

/** @param {Page} page @param {Editing} sheet */
export const clear = (page, { draft, cleared }) =>
  cleared ? edit(page, cleared) : edit(page, drafts.freshDeal(draft.rules), { cleared: draft });

/** The draft stays, so that the same deal can be begun again. @param {Page} page @param {Editing} sheet */
export async function startPlaying(page, { draft }) {
  const fault = drafts.faultOf(draft);
  if (fault) return edit(page, draft, { fault });
  const command = draft.amends === page.state.game.id ? "amend" : "visit";
  const { ok, error, game, say } = await page.engine.order({ command, text: drafts.boardText(draft) });
  if (ok) {
    if (!draft.amends) keepRealTable(page, { draft: { ...draft, isStarted: true } });
    keepRealTable(page, { coached: game?.id });
    page.update({ sheet: undefined, reviewing: undefined });
    if (command === "amend" && say) page.tell(say);
    return;
  }
  // All that the engine can still object to is a column whose Aces go home and uncover an unknown card.
  const hasAcesAlone = (/** @type {number} */ column) =>
    draft.hidden[column] && draft.places[column].every((card) => !card || card[0] === "A");
  const column = drafts.COLUMNS.find(hasAcesAlone);
  if (error?.code === "bad-text" && column !== undefined && page.state.sheet?.name === "editor")
    edit(page, draft, { fault: { id: "page-editor-ace", values: { column: column + 1 }, column } });
}

/** @param {Page} page @param {Editing} sheet @param {string} key in upper case @returns {(() => unknown) | undefined} */
export function editorKey(page, sheet, key) {
  const { draft, taken } = sheet;
  const rank = key === "1" ? "T" : key;
  if (rank.length === 1 && RANKS.includes(rank)) return () => chooseRank(page, sheet, rank);
  if (SUITS.some((suit) => suit === key)) return () => chooseSuit(page, sheet, key);
  const changing =
    (/** @type {(draft: Draft, ...by: any[]) => Draft} */ change, /** @type {unknown[]} */ ...by) =>
    () =>
      edit(page, change(draft, ...by));
  return {
    ARROWLEFT: changing(drafts.step, -1, 0),
    ARROWRIGHT: changing(drafts.step, 1, 0),
    ARROWUP: changing(drafts.step, 0, -1),
    ARROWDOWN: changing(drafts.step, 0, 1),
    "+": changing(drafts.changeHidden, 1),
    "-": changing(drafts.changeHidden, -1),
    INSERT: changing(drafts.changeFaceUp, 1),
    DELETE: changing(drafts.changeFaceUp, -1),
    BACKSPACE: () => erase(page, sheet),
    ENTER: taken ? changing(drafts.bringHere, taken) : () => startPlaying(page, sheet),
    // Cards may be typed with spaces between them.
    " ": () => {},
  }[key];
}

// Entering a real table, by taps or by keys, and starting to play it.

import * as drafts from "../editor/draft.js";
import { keepRealTable, realTable } from "../editor/keeping.js";
import { RANKS, SUITS } from "../table/layout.js";
import { enter } from "./games.js";
import { changeSettings } from "./settings.js";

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

/** Edits to the table in play that have not been played on from. @param {import("../state.js").State} state */
export const waitingEdits = ({ realTable, game }) =>
  realTable?.edits?.amends === game.stamp ? realTable.edits : undefined;

/** @param {import("../state.js").State} state */
const asItLies = ({ view, game }) => drafts.asItLies(view, game.stamp);

/** @param {Page} page */
export const editAsItLies = (page) => edit(page, waitingEdits(page.state) ?? asItLies(page.state));

/** However the editor is closed, the player learns that their edits do not count yet. @param {Page} page */
export function remindOfEdits(page) {
  page.watch((state, before) => {
    const hasClosed = before.sheet?.name === "editor" && !state.sheet;
    if (hasClosed && waitingEdits(state)) page.tell(state.words.text("page-editor-kept"));
  });
}

/** @param {Page} page @param {string} rules the game that the player has chosen */
export function openEditor(page, rules) {
  const { view } = page.state;
  const kept = realTable(page).draft ?? drafts.freshDeal(rules);
  const isSpent = drafts.entered(kept).length === 0 || kept.isStarted;
  // The real cards have moved on from the table that was entered.
  if (isAtRealTable(page.state) && isSpent && rules === view.rules) return editAsItLies(page);
  page.update({ sheet: { name: "editor", draft: { ...kept, rules } }, news: undefined });
}

/** The New sheet then shows the same game. @param {Page} page @param {Draft} draft @param {string} rules */
export function chooseGame(page, draft, rules) {
  edit(page, { ...draft, rules });
  return changeSettings(page, { rules });
}

/**
 * Shows how a text was read, for the player to confirm. It is kept only once it is touched.
 * @param {Page} page @param {import("../protocol").View} view @param {string} say @param {string} record
 */
export function showTyped(page, view, say, record) {
  const table = { ...drafts.asItLies(view, ""), amends: undefined };
  const draft = { ...table, typed: { say, record, cards: drafts.cardsOf(table), rules: table.rules } };
  page.update({ sheet: { name: "editor", draft }, news: undefined });
}

/** @param {Page} page @param {Draft} draft @param {Partial<Editing>} [passing] what lasts until the next change */
export function edit(page, draft, passing) {
  const isEdited = drafts.boardText(draft) !== drafts.boardText(asItLies(page.state));
  // Edits are kept apart, so that they do not push a half-entered table out.
  if (draft.amends) keepRealTable(page, { edits: isEdited ? draft : undefined });
  else keepRealTable(page, { draft: { ...draft, isStarted: undefined } });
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
export function clear(page, { draft, cleared }) {
  if (cleared) return edit(page, cleared);
  const discards = draft.amends && waitingEdits(page.state);
  edit(page, discards ? asItLies(page.state) : drafts.freshDeal(draft.rules), { cleared: draft });
}

/** The draft stays, so that the same deal can be begun again. @param {Page} page @param {Editing} sheet */
export async function startPlaying(page, { draft }) {
  const fault = drafts.faultOf(draft);
  if (fault) return edit(page, draft, { fault });
  const text = drafts.typedRecord(draft) ?? drafts.boardText(draft);
  // A table whose every card is known needs no coach to play along.
  if (drafts.typedRecord(draft) && !text.includes("<??>")) return void (await enter(page, { command: "visit", text }));
  const command = draft.amends?.startsWith(`${page.state.game.id}:`) ? "amend" : "visit";
  const { ok, error, say } = await page.engine.order({ command, text });
  if (ok) {
    keepRealTable(page, draft.amends ? { edits: undefined } : { draft: { ...draft, isStarted: true } });
    if (command === "visit") page.engine.quietly({ command: "coach", on: true });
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

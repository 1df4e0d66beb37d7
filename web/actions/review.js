// Opening a review, and walking through it. The engine says what each table shows and offers.

import { enter } from "./games.js";

/** @typedef {import("../requests.js").Page} Page */
/** @typedef {import("../state.js").Reviewing} Reviewing */
/** @typedef {import("../protocol").Command} Command */

const EMPTY_HAND = { held: undefined, dropped: undefined, refused: undefined, news: undefined, gesture: [] };

/**
 * @param {Page} page
 * @param {{game?: string | null, line?: string | null, why?: boolean | null}} [subject] the game in play if left out
 */
export async function openReview(page, { game, line, why } = {}) {
  const { sheet, reviewing: before } = page.state;
  const asked = { game: game ?? undefined, line: line ?? undefined, why: why ?? undefined };
  const { review, preview, cursor, say } = await page.engine.order({ command: "review-line", ...asked, ask: true });
  if (!review && say) {
    // The prompt now says that a review would be help.
    page.update({ sheet: undefined });
    page.announce(say);
  }
  if (!review || !preview || !cursor || page.state.sheet !== sheet) return;
  if (before && !page.state.reviewing) return;
  const list = before?.list ?? (sheet && "games" in sheet ? sheet : undefined);
  page.update({ ...EMPTY_HAND, sheet: undefined, reviewing: { game: asked.game, list, review, preview, cursor } });
}

/** @param {Page} page @param {Partial<Reviewing>} change */
export function changeReview(page, change) {
  const { reviewing } = page.state;
  if (reviewing) page.update({ reviewing: { ...reviewing, ...change } });
}

/**
 * Shows another table. Each request waits for the one before, and is chosen only then.
 * @param {Page} page @param {(now: Reviewing) => Command | null | undefined} choose
 */
export function walk(page, choose) {
  const review = page.state.reviewing?.review;
  const current = () => (page.state.reviewing?.review === review ? page.state.reviewing : undefined);
  const choice = () => {
    const now = current();
    return (now && choose(now)) ?? undefined;
  };
  return page.engine.inTurn(choice, ({ preview, cursor, face_down: faceDown, error }) => {
    if (!current()) return;
    page.update(EMPTY_HAND);
    if (preview && cursor) changeReview(page, { preview, cursor, faceDown, isListing: false });
    if (error || current()?.wanted === cursor?.at) changeReview(page, { wanted: undefined });
    if (error) page.tell(error.message, "refusal");
  });
}

/** A fast drag along the moves skips ahead. @param {Page} page @param {number} at */
export function goToMove(page, at) {
  changeReview(page, { wanted: at });
  return walk(page, ({ game, wanted, faceDown }) =>
    wanted === undefined ? undefined : { command: faceDown ? "face-up" : "preview", game, at: wanted },
  );
}

/** @param {Page} page */
export const turnOver = (page) =>
  walk(page, ({ game, cursor, faceDown }) => ({ command: faceDown ? "preview" : "face-up", game, at: cursor.at }));

/** Tries a move in place of the one that was played. @param {Page} page @param {string} move */
export const tryMove = (page, move) =>
  walk(page, ({ cursor: { attempt } }) =>
    attempt?.command === "walk" && attempt.to.show === "try"
      ? { ...attempt, to: { ...attempt.to, moves: [...attempt.to.moves, move] } }
      : undefined,
  );

/** Takes an offer or a row of the review. @param {Page} page @param {Command} command */
export function follow(page, command) {
  if (command.command === "play-on") return enter(page, command);
  return command.command === "review-line" ? openReview(page, command) : walk(page, () => command);
}

/** Returns to the list that the review was chosen from, if it was. @param {Page} page */
export function closeReview(page) {
  const { reviewing } = page.state;
  if (!reviewing) return;
  page.update({ ...EMPTY_HAND, reviewing: undefined, sheet: reviewing.list });
  if (!reviewing.list) page.engine.quietly({ command: "clock", running: true });
}

// Opening a review, and stepping through it.

import { enter } from "./games.js";

/** @typedef {import("../requests.js").Page} Page */
/** @typedef {import("../state.js").Reviewing} Reviewing */

/**
 * Opens at once with the turning point, and fills in the rest when it comes.
 * @param {Page} page @param {{id?: string, title: string}} [subject] the game in play if left out
 * @param {import("../protocol").Command} [undone] reviews a line that was taken back
 */
export async function openReview(page, subject, undone) {
  const { title, id: game } = subject ?? { title: page.state.game.title };
  const { sheet, reviewing: before } = page.state;
  // The engine steps through the line that it reviewed last, so one that was taken back must not finish late.
  await page.state.undoneReview;
  const reply = await page.engine.order(undone ?? { command: "glance", game, ask: true });
  const { review, preview, cursor, say } = reply;
  if (!review && say) {
    // The prompt now says that a review would be help.
    page.update({ sheet: undefined });
    page.announce(say);
  }
  if (!review || !preview || !cursor || page.state.sheet !== sheet) return;
  if (before && !page.state.reviewing) return;
  const opened = { game, title, at: cursor.at, undone };
  const reviewing = { opened, review, preview, cursor, wanted: cursor.at, isReading: true };
  page.update({ reviewing, sheet: undefined, held: undefined, refused: undefined, news: undefined, gesture: [] });
  page.announce(review.summary.join(" "));
  if (!review.rest) return;

  const rest = page.engine.quietly(review.rest);
  if (undone) page.update({ undoneReview: rest });
  const { review: whole } = await rest;
  if (!whole || page.state.reviewing?.opened !== opened) return;
  changeReview(page, { review: whole });
  page.announce([...whole.summary.filter((line) => !review.summary.includes(line)), whole.accuracy_text].join(" "));
  await fetchPlace(page, ({ wanted }) => wanted);
}

/** @param {Page} page @param {Partial<Reviewing>} change */
export function changeReview(page, change) {
  const { reviewing } = page.state;
  if (reviewing) page.update({ reviewing: { ...reviewing, ...change } });
}

/** @param {Page} page @param {(now: Reviewing) => number | null} choose the move to show, when its turn comes */
function fetchPlace(page, choose) {
  const opened = page.state.reviewing?.opened;
  const current = () => (page.state.reviewing?.opened === opened ? page.state.reviewing : undefined);
  return page.engine.inTurn(
    () => {
      const now = current();
      const at = now ? choose(now) : null;
      if (!now || at === null) return undefined;
      changeReview(page, { wanted: at });
      return { command: now.isFaceUp ? "face-up" : "preview", game: now.opened.game, at };
    },
    ({ preview, cursor, face_down }) => {
      const now = current();
      if (!now) return;
      if (!preview || !cursor) return changeReview(page, { wanted: now.cursor.at, isFaceUp: Boolean(now.faceDown) });
      const reasonPart = cursor.at === now.cursor.at ? now.reasonPart : undefined;
      changeReview(page, { preview, cursor, reasonPart, faceDown: face_down });
    },
  );
}

/**
 * Each step waits for the one before, and a fast drag along the graph skips ahead.
 * @param {Page} page @param {number | "earlier" | "later"} where
 */
export function goToMove(page, where) {
  changeReview(page, { isReading: false });
  if (typeof where !== "number") return fetchPlace(page, ({ cursor }) => cursor[where]);
  changeReview(page, { wanted: where });
  return fetchPlace(page, ({ wanted, cursor }) => (wanted === cursor.at ? null : wanted));
}

/**
 * Goes to where the game is first lost, and shows the reason's cards.
 * @param {Page} page @param {import("../protocol").WhyPart} [reasonPart] the whole reason if left out
 */
export async function showReason(page, reasonPart) {
  const at = page.state.reviewing?.review.why?.at;
  if (at === undefined) return;
  await goToMove(page, at);
  if (page.state.reviewing?.cursor.at === at) changeReview(page, { reasonPart });
}

/** @param {Page} page @param {boolean} isFaceUp */
export function turnFaceUp(page, isFaceUp) {
  changeReview(page, { isFaceUp, isReading: false });
  return fetchPlace(page, ({ wanted }) => wanted);
}

/** @param {Page} page */
export async function playOn(page) {
  await page.engine.inTurn(() => undefined);
  if (page.state.reviewing) await enter(page, page.state.reviewing.cursor.play_on);
}

/** @param {Page} page */
export function closeReview(page) {
  if (!page.state.reviewing) return;
  page.update({ reviewing: undefined });
  page.engine.quietly({ command: "clock", running: true });
}

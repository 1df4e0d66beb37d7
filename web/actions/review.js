// Opening a review, and stepping through it.

import { enter } from "./games.js";

/** @typedef {import("../requests.js").Page} Page */

/** @param {Page} page @param {{id: string, title: string}} [past] the game in play if left out */
export async function openReview(page, past) {
  const { title } = past ?? page.state.game;
  const { sheet } = page.state;
  const { review, preview, cursor } = await page.engine.order({ command: "review", game: past?.id });
  if (!review || !preview || !cursor || page.state.sheet !== sheet) return;
  const reviewing = { game: past?.id, title, review, preview, cursor, opening: cursor.at, wanted: cursor.at };
  page.update({ reviewing, sheet: undefined, held: undefined, refused: undefined, news: undefined, gesture: [] });
  page.announce(review.summary.join(" "));
}

/** Each step waits for the one before, and a fast drag along the graph skips ahead. @param {Page} page @param {number | "earlier" | "later"} where */
export async function goToMove(page, where) {
  const opened = page.state.reviewing;
  if (!opened) return;
  if (typeof where === "number") page.update({ reviewing: { ...opened, wanted: where } });
  const current = () => (page.state.reviewing?.review === opened.review ? page.state.reviewing : undefined);
  await page.engine.inTurn(
    () => {
      const now = current();
      const at = typeof where === "number" ? now?.wanted : now?.cursor[where];
      return now && typeof at === "number" && at !== now.cursor.at
        ? { command: "preview", game: now.game, at }
        : undefined;
    },
    ({ preview, cursor }) => {
      const now = current();
      if (!now) return;
      const isDragged = typeof where === "number" && cursor;
      const shown = preview && cursor ? { ...now, preview, cursor } : now;
      page.update({ reviewing: isDragged ? shown : { ...shown, wanted: shown.cursor.at } });
    },
  );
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

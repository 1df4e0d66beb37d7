// What follows from a change of game or of position.

import { advisedMove } from "../actions/cards.js";
import { cueFor, Feedback } from "../feedback.js";
import { isInLesson } from "../state.js";
import { keepInTab, keyTo } from "../tab.js";
import { locate } from "../table/columns.js";

/** @typedef {import("../requests.js").Page} Page */

/** @param {Page} page */
export function followGame(page) {
  /** @type {string | undefined} */
  let advised;
  page.watch(async (state, before) => {
    const { game, view, settings } = state;
    if (game !== before.game) keepInTab(keyTo(game));
    if (isInLesson(before) && !isInLesson(state) && !settings.lesson_seen)
      page.engine.quietly({ command: "settings", change: { lesson_seen: true } });
    // The cursor goes to a card that is advised, so that Enter plays it.
    const move = advisedMove(state);
    const cursor = move !== advised && locate(view, move?.slice(0, 2) ?? "");
    advised = move;
    if (cursor) page.update({ cursor });

    if (view.status !== "won" || (view === before.view && state.words === before.words)) return;
    await tallyWin(page);
  });
}

/** Fetches what the win on the table does to the statistics, or to the streak of dailies. @param {Page} page */
export async function tallyWin(page) {
  const { view, game } = page.state;
  const { stats, calendar } = await page.engine.quietly(
    view.daily ? { command: "calendar", at: game.deal_name ?? undefined } : { command: "stats-of" },
  );
  if (page.state.view === view) page.update({ afterWin: (calendar ?? stats)?.after_win });
}

/** @param {Page} page */
export function giveFeedback(page) {
  const feedback = new Feedback();
  for (const name of ["pointerup", "keydown", "touchend", "change"]) {
    window.addEventListener(
      name,
      () => (page.state.askedSettings.sounds ?? page.state.settings.sounds) && feedback.wake(),
    );
  }
  page.watch(({ events, refused, settings }, before) => {
    if (!before.settings) return;
    const cue = events !== before.events ? cueFor(events) : refused && refused !== before.refused && "refused";
    if (cue) feedback.give(cue, settings);
    // Switching either on gives a sample of it.
    const sounds = settings.sounds && !before.settings.sounds;
    const haptics = settings.haptics && !before.settings.haptics;
    if (sounds || haptics) feedback.give("went-home", { sounds, haptics });
  });
}

// Tells a screen reader of whatever comes to stand, and takes passing messages away.

import { isInLesson } from "../state.js";

/** @typedef {import("../state.js").State} State */

const READING_MS = { least: 5000, letter: 70 };

/** @param {State} state */
function standing(state) {
  const { text } = state.words;
  const { prompt, real_moves, badges, sign } = state.situation;
  const keys = prompt?.move && isInLesson(state) ? text("page-lesson-keys") : undefined;
  return [real_moves ?? undefined, prompt?.text, keys, state.afterWin, ...badges.map(({ message }) => message)]
    .filter((line) => line !== undefined)
    .concat(sign?.verdict ? sign.text : []);
}

/** Reads each table of a review out, unless the slider has the focus and does so itself. @param {import("../requests.js").Page} page */
export function narrateReview(page) {
  page.watch(({ reviewing: now }, { reviewing: before }) => {
    if (!now || now.cursor === before?.cursor || document.activeElement?.matches("#review input")) return;
    page.announce(now.cursor.text.join(" "));
  });
}

/** @param {import("../requests.js").Page} page */
export function narrate(page) {
  /** @type {string[]} */
  let said = [];
  let timer = 0;
  page.watch((state, before) => {
    const lines = standing(state);
    const fresh = lines.filter((line) => !said.includes(line));
    // The sign goes blank while it is worked out, and is not read again if it comes back the same.
    said = state.situation.sign?.verdict === null ? [...new Set([...lines, ...said.slice(-1)])] : lines;
    const latest = state.announcements === before.announcements ? undefined : state.announcements.at(-1)?.text;
    for (const line of fresh) if (!latest?.includes(state.words.spoken(line))) page.announce(line);

    if (state.news === before.news) return;
    clearTimeout(timer);
    if (!state.news) return;
    // Over an empty bar a message hides nothing, so it stays until the next thing is done.
    const leave = () => !page.state.sheet && page.update({ news: undefined });
    if (state.situation.prompt)
      timer = window.setTimeout(leave, READING_MS.least + state.news.text.length * READING_MS.letter);
  });
}

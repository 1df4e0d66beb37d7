// The line under the table: what stands and what is offered for it, with any passing message above.

import { playNaming } from "../actions/cards.js";
import { editAsItLies, waitingEdits } from "../actions/editor.js";
import { request, takeOffer } from "../actions/offers.js";
import { isPaused } from "../actions/pause.js";
import { button, iconButton } from "../controls.js";
import { el } from "../element.js";
import { isInLesson } from "../state.js";
import { contest, lessonOffer } from "./contest.js";

/** @typedef {import("../requests.js").Page} Page */

/** On a phone, the buttons go under a sentence of more letters than this. */
const LONG_SENTENCE = 70;
/** They do so too if one has a label of more letters than this, which would squeeze any sentence. */
const LONG_LABEL = 14;
/** Offers that are taken many times in a row. */
const STEPPING = ["next-move", "earlier", "later", "why-next"];

/** @param {Page} page @param {import("../protocol").Prompt} prompt */
function standing(page, { kind, text, move, offers, dismissible }) {
  const { words, afterWin } = page.state;
  // The win itself, and the next deal, are in the middle of the table.
  const isWon = kind === "won";
  const buttons = offers
    .filter(({ action }) => !(isWon && action === "new"))
    .map((offer) => {
      // Pause and Go on are one button, which keeps the focus.
      const key = offer.action === "go-on" ? "pause" : offer.action;
      const traits = {
        key,
        main: offer.main,
        "data-offer": offer.action,
        "aria-disabled": !offer.enabled && "true",
        "data-repeats": STEPPING.includes(offer.action),
      };
      return button(offer.label, () => takeOffer(page, offer), traits);
    });
  const keys = move && isInLesson(page.state) && el("small", { class: "for-keys" }, words.text("page-lesson-keys"));
  const mayClose = dismissible && !offers.some(({ action }) => action === "stop");
  const close = () => request(page, { command: "dismiss" });
  const isWordy = text.length > LONG_SENTENCE || offers.some(({ label }) => label.length > LONG_LABEL);
  return el(
    "div",
    { class: buttons.length > 1 || (!isWon && isWordy) ? "prompt crowded" : "prompt", "data-tone": kind },
    el("p", {}, isWon ? (afterWin ?? text) : text, keys),
    el("div", { class: "offers" }, ...buttons),
    mayClose && iconButton("close", words.text("page-dismiss"), close),
  );
}

/** The way back to unfinished edits or, just after a card has been named, to put it right. @param {Page} page */
function correction(page) {
  const { game, events, words } = page.state;
  if (waitingEdits(page.state))
    return el(
      "div",
      { class: "correction" },
      button(words.text("page-edits-wait"), () => editAsItLies(page)),
    );
  const card = game.named.at(-1);
  if (!events.some((event) => event.kind === "turned-up" && event.card === card)) return undefined;
  const label = words.text("page-not-that-card", { card: words.text(`card-${card}`) });
  return el(
    "div",
    { class: "correction" },
    button(label, () => playNaming(page, { command: "correct" })),
  );
}

/** What is said in passing just now. @param {import("../state.js").State} state */
export function passing({ news, thoughts, isImporting, condition, words }) {
  const isThinking = (thoughts > 0 || isImporting) && condition === "ok";
  return isThinking ? { text: words.text("page-thinking"), tone: "thinking" } : news;
}

/** @param {Page} page */
export function message(page) {
  const { situation, reviewing, sheet } = page.state;
  if (isPaused(page.state)) return [];
  const news = !sheet && passing(page.state);
  return [
    news && el("p", { class: "news", "data-tone": news.tone }, news.text),
    !reviewing && contest(page),
    !reviewing && lessonOffer(page),
    !reviewing && situation.real_moves && el("p", { class: "real-moves" }, situation.real_moves),
    !reviewing && correction(page),
    !reviewing && situation.prompt && standing(page, situation.prompt),
  ];
}

/** @param {import("../state.js").State} state */
export const announcements = (state) => state.announcements.map(({ key, text }) => el("p", { key }, text));

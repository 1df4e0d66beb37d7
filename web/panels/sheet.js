// The dialog that every panel but the review opens in.

import { iconButton } from "../controls.js";
import { el, patch } from "../element.js";
import { passing } from "../frame/message.js";
import { calendar } from "./calendar.js";
import { cardChoice } from "./card-choice.js";
import { challenge } from "./challenge.js";
import { course } from "./course.js";
import { editor } from "./editor.js";
import { unfinishedGames } from "./games.js";
import { handover } from "./handover.js";
import { help } from "./help.js";
import { installing } from "./install.js";
import { lines } from "./lines.js";
import { menu } from "./menu.js";
import { newGame } from "./new-game.js";
import { puzzles } from "./puzzles.js";
import { settings } from "./settings.js";
import { sharing } from "./sharing.js";
import { statistics } from "./statistics.js";

/** @typedef {import("../requests.js").Page} Page */

/**
 * Each sheet's title, and what it holds.
 * @type {Record<import("../state.js").Sheet["name"], [string, (page: Page, sheet: any) => import("../element.js").Child[]]>}
 */
const SHEETS = {
  menu: ["page-menu", menu],
  new: ["page-new-game", newGame],
  lines: ["page-lines", lines],
  unfinished: ["page-unfinished", unfinishedGames],
  calendar: ["page-calendar", calendar],
  statistics: ["page-statistics", statistics],
  puzzles: ["page-puzzles", puzzles],
  course: ["course-title", course],
  share: ["page-share", sharing],
  challenge: ["challenge-title", challenge],
  handover: ["page-hand-over", handover],
  install: ["page-install", installing],
  settings: ["page-settings", settings],
  help: ["page-help", help],
  editor: ["page-real-table", editor],
  "card-choice": ["page-which-card", cardChoice],
};

export class Dialog {
  #page;
  #node;
  /** What was last scrolled into view, which is not done again while the player scrolls. @type {Element | null} */
  #inView = null;

  /** @param {Page} page @param {HTMLDialogElement} node */
  constructor(page, node) {
    this.#page = page;
    this.#node = node;
    // The scrollbar is the dialog's own element too, so only coordinates tell it from the backdrop.
    const isOutside = (/** @type {MouseEvent} */ { target, clientX: x, clientY: y }) => {
      const { left, right, top, bottom } = node.getBoundingClientRect();
      return target === node && (x < left || x > right || y < top || y > bottom);
    };
    let beganOutside = false;
    node.onpointerdown = (event) => {
      beganOutside = isOutside(event);
    };
    // Closing any sooner would let the click through to the card beneath.
    node.onclick = (event) => void (beganOutside && isOutside(event) && this.#close());
    node.oncancel = ({ target }) => void (target === node && this.#close());
    node.onclose = () => void (!node.open && page.state.sheet && this.#close());
  }

  #close() {
    this.#page.update({ sheet: undefined, news: undefined });
  }

  draw() {
    const [page, node] = [this.#page, this.#node];
    const { sheet, words } = page.state;
    if (!sheet) {
      node.close();
      return patch(node);
    }
    const [title, content] = SHEETS[sheet.name];
    const news = passing(page.state);
    const isNew = !node.open || node.dataset.name !== sheet.name;
    const close = iconButton("close", words.text("page-close"), () => this.#close());
    const wasWithin = document.activeElement?.closest("dialog :is(li, ul)");
    // The page's own announcer cannot be heard from behind a dialog.
    const outcome = el(
      "div",
      { class: "outcome", role: "status" },
      news && el("p", { class: "news", "data-tone": news.tone }, news.text),
    );
    patch(
      node,
      el("div", { class: "heading" }, el("h2", { id: "sheet-title" }, words.text(title)), outcome, close),
      el("div", { class: "content", key: sheet.name }, ...content(page, sheet)),
    );
    node.dataset.name = sheet.name;
    if (!node.open) node.showModal();
    if (isNew) node.scrollTop = 0;
    const inView = node.querySelector("[data-in-view]");
    if (inView !== this.#inView) inView?.scrollIntoView({ block: "nearest" });
    this.#inView = inView;
    if (!isNew && node.contains(document.activeElement)) return;
    // When the focused button goes, as "Show more" does, the nearest one left takes over.
    const heir =
      isNew || node.querySelector(".editor, .naming")
        ? node.querySelector("[data-first]")
        : [...(wasWithin?.isConnected ? wasWithin : node).querySelectorAll("button")].at(-1);
    /** @type {HTMLElement | null} */ (heir ?? node.querySelector("button"))?.focus({ preventScroll: true });
  }
}

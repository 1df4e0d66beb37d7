// Draws the state. Nothing else writes to the page.

import { isPaused } from "./actions/pause.js";
import { adviceOf } from "./advice.js";
import { byId, patch } from "./element.js";
import { announcements, message } from "./frame/message.js";
import { pause } from "./frame/pause.js";
import { status } from "./frame/status.js";
import { toolbar } from "./frame/toolbar.js";
import { victory } from "./frame/victory.js";
import { warnings } from "./frame/warnings.js";
import { carried, pressedCard } from "./input/gesture.js";
import { reviewPanel } from "./panels/review.js";
import { Dialog } from "./panels/sheet.js";
import { isInLesson, shownView } from "./state.js";
import { adviceLights, pickLights } from "./table/lights.js";
import { Table } from "./table/table.js";
import { ENGLISH_LETTERS } from "./words.js";

/** @typedef {import("./state.js").State} State */

/** How far its text has stretched an element. @param {HTMLElement | null} node */
const growthOf = (node) =>
  node ? Math.max(0, node.offsetHeight - Number.parseFloat(getComputedStyle(node).minHeight)) : 0;

/** How far from their middle the words of a win reach. */
function clearing() {
  const block = /** @type {HTMLElement | null} */ (byId("victory").firstElementChild);
  if (!block) return 0;
  const { top, height } = block.getBoundingClientRect();
  const reach = (/** @type {Element} */ line) => {
    const box = line.getBoundingClientRect();
    // A button's corners are round, and a line of text has none.
    const across = box.width / 2 - Math.min(box.height / 4, 10);
    return Math.hypot(across, Math.abs(box.top + box.height / 2 - top - height / 2) + box.height / 2);
  };
  return Math.round(Math.max(...[...block.children].map(reach)));
}

export class Screen {
  table = new Table(byId("table"), byId("stage"));
  #page;
  #dialog;
  /** @type {Partial<State>} */
  #drawn = {};
  /** @type {import("./table/layout.js").Room} */
  #room = { width: 0, height: 0, steadyHeight: 0, isWide: false };

  /** @param {import("./requests.js").Page} page */
  constructor(page) {
    this.#page = page;
    this.#dialog = new Dialog(page, /** @type {HTMLDialogElement} */ (byId("sheet")));
    const refit = () => this.#measure() && this.table.draw(this.#scene(page.state));
    const observer = new ResizeObserver(refit);
    for (const node of [this.table.root, byId("status")]) observer.observe(node);
  }

  render() {
    const { state } = this.#page;
    const before = this.#drawn;
    this.#drawn = state;
    const changed = /** @type {(keyof State)[]} */ (Object.keys(state)).filter((part) => state[part] !== before[part]);
    // A finger on the move changes the table alone.
    if (changed.every((part) => part === "gesture")) return this.table.draw(this.#scene(state));

    const focused = document.activeElement;
    this.#dress(state);
    this.#frame(state);
    this.#measure();
    this.table.draw(this.#scene(state));
    this.#dialog.draw();
    this.#keepFocus(state, before, focused);
  }

  /** @param {State} state */
  #dress(state) {
    const { settings, prefersDark, prefersStill, words } = state;
    const root = document.documentElement;
    const scheme = settings.theme === "auto" ? (prefersDark ? "dark" : "light") : settings.theme;
    const letters = settings.english_letters ? ENGLISH_LETTERS : words.letters;
    const looks = { scheme, felt: settings.felt, back: settings.back, letters };
    if (Object.entries(looks).some(([name, value]) => root.dataset[name] !== value)) {
      Object.assign(root.dataset, looks);
      document.querySelector("[name=theme-color]")?.setAttribute("content", getComputedStyle(root).backgroundColor);
    }
    if (root.lang !== words.language) Object.assign(root, { lang: words.language, dir: words.direction });
    root.classList.toggle("large", settings.large_marks);
    root.classList.toggle("four-colour", settings.four_colour);
    root.classList.toggle("left-handed", settings.left_handed);
    root.classList.toggle("still", prefersStill || !settings.animations);
    root.classList.toggle("has-keys", Boolean(state.hasKeys));
    root.classList.toggle("zoomed", Boolean(state.isZoomed));
    byId("stage").classList.toggle("lesson", isInLesson(state));
    byId("stage").classList.toggle("paused", isPaused(state));
    byId("stage").classList.toggle("reviewing", Boolean(state.reviewing));
  }

  /** @param {State} state */
  #frame(state) {
    const page = this.#page;
    byId("startup").hidden = true;
    byId("review").hidden = !state.reviewing;
    patch(byId("status"), ...status(page));
    patch(byId("victory"), victory(page));
    patch(byId("pause"), pause(page));
    patch(byId("warnings"), ...warnings(page));
    patch(byId("message"), ...message(page));
    // In the styles, `:has()` would restyle every card with each message.
    byId("status").classList.toggle("has-message", Boolean(byId("bar").querySelector(".prompt, .news, #warnings div")));
    patch(byId("review"), ...reviewPanel(page));
    patch(byId("tools"), ...toolbar(page));
    patch(byId("announcer"), ...announcements(state));
    patch(byId("table-help"), state.words.text("page-table-help"));
  }

  /** It is true if the table's room has changed. */
  #measure() {
    const { clientWidth: width, clientHeight: height } = this.table.root;
    const isWide = innerWidth > innerHeight;
    const bar = byId("bar");
    const isBarBelow = bar.offsetTop >= height;
    const growth =
      growthOf(isBarBelow ? bar : null) + (isWide ? 0 : growthOf(byId("review").querySelector(".comment")));
    const headroom = isWide ? 0 : byId("status").offsetHeight;
    const room = { width, height, steadyHeight: height + growth, isWide, headroom, clearing: clearing() };
    if (JSON.stringify(room) === JSON.stringify(this.#room)) return false;
    this.#room = room;
    return true;
  }

  /** @param {State} state @returns {import("./table/table.js").Scene} */
  #scene(state) {
    const { events, settings, words, cursor, reviewing, gesture, refused } = state;
    const view = shownView(state);
    const inHand = carried(gesture) ?? state.dropped;
    const picked = inHand?.card ?? state.held ?? pressedCard(gesture) ?? (state.news ? refused?.card : undefined);
    const advice = adviceOf(state);
    const { hidden = [], arrows = [], poor } = advice;
    const lights = picked ? pickLights(view, picked) : adviceLights(view, advice);
    const celebrates = view.status === "won" && !reviewing;
    const hand = { cursor, refused, carried: inHand };
    return { view, events, settings, words, lights, hidden, arrows, poor, celebrates, ...hand, room: this.#room };
  }

  /**
   * The focus never falls to nowhere, where the keys would seem dead.
   * @param {State} state @param {Partial<State>} before @param {Element | null} focused what had it before
   */
  #keepFocus(state, before, focused) {
    const focus = (/** @type {HTMLElement | null | undefined} */ node) => node?.focus({ preventScroll: true });
    const now = document.activeElement;
    const isLost = focused !== document.body && (now === document.body || !now?.getClientRects().length);
    if (state.sheet) return;
    const goOn = byId("pause").querySelector("button");
    if (goOn) return void ((isLost || before.situation?.prompt?.kind !== "paused") && focus(goOn));
    const [isTrying, wasTrying] = [state, before].map(({ reviewing }) => Boolean(reviewing?.cursor.attempt));
    const offers = [...byId("review").querySelectorAll("button")].filter(({ dataset }) => dataset.offer);
    if (state.reviewing && !isTrying && (isLost || !before.reviewing || wasTrying))
      focus(offers.find((offer) => offer.matches(".main")) ?? offers[0]);
    else if (isLost || state.wantsFocus !== before.wantsFocus || isTrying !== wasTrying) focus(this.table.cursor);

    // A puzzle's next step is a key away.
    const isSolved = (/** @type {Partial<State>} */ { situation }) => situation?.prompt?.kind === "puzzle-solved";
    if (isSolved(state) && !isSolved(before) && state.hasKeys) focus(byId("message").querySelector("button"));
    const again = state.view !== before.view && byId("victory").querySelector("button");
    if (!again) return;
    const shown = Promise.allSettled(again.getAnimations().map((animation) => animation.finished));
    shown.then(() => this.table.root.contains(document.activeElement) && focus(again));
  }
}

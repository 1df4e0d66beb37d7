// Shows a view as elements, and animates from one view to the next.

import { faceMarkup, foundationMarkup } from "../art/faces.js";
import { byId, html, setTrait } from "../element.js";
import { text } from "../words.js";
import { cardLabel, columnLabel, foundationLabel } from "./labels.js";
import { backKey, layOut, SUITS } from "./layout.js";
import { drift, faceOf, fly, IN_FLIGHT, isStill, schedule, turnAway, turnToward } from "./motion.js";
import { formWreath } from "./wreath.js";

/** @typedef {import("../protocol").View} View */
/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {import("./layout.js").Spot} Spot */

const isBack = (/** @type {string} */ key) => key.length > 2;

/** @param {HTMLElement} node @param {import("./layout.js").Box} box */
function place(node, { x, y, width, height }) {
  Object.assign(node.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

/** Tells its listeners `drawn` after each change. */
class Table extends EventTarget {
  root = byId("table");
  /** @type {View | undefined} */
  view;
  /** @type {Layout | undefined} */
  layout;
  /** Every card's element, by its key in the layout. @type {Map<string, HTMLElement>} */
  cards = new Map();
  columnSlots = Array.from({ length: 7 }, (_, i) => html("div", { class: "slot", "data-column": i + 1 }));
  homeSlots = Object.fromEntries(
    SUITS.map((suit) => [suit, html("div", { class: "slot", role: "button", "data-home": suit })]),
  );
  #columns = this.columnSlots.map((slot) => html("div", { role: "group" }, slot));
  #homes = html("div", { role: "group" }, ...Object.values(this.homeSlots));
  /** @type {Animation[]} */
  #wreath = [];
  #taste = { large_marks: false, left_handed: false };
  #celebrates = false;
  #size = "";

  constructor() {
    super();
    for (const suit of SUITS) this.homeSlots[suit].innerHTML = foundationMarkup(suit);
    this.root.append(...this.#columns, this.#homes);
    const refit = () => this.#size !== JSON.stringify(this.#room()) && this.#draw(null);
    new ResizeObserver(refit).observe(this.root);
  }

  /** @param {import("./layout.js").Taste} taste */
  restyle(taste) {
    this.#taste = taste;
    this.#draw(null);
  }

  /** @param {View} view @param {import("../protocol").Event[]} events @param {boolean} celebrates */
  show(view, events, celebrates) {
    this.view = view;
    this.#celebrates = celebrates;
    if (events.some((event) => event.kind === "dealt")) this.layout = undefined;
    this.#draw(events);
  }

  /** A face-up card in a column, and all that lies on it. @param {string} card */
  withLoad(card) {
    const cards = this.view?.columns.find((column) => column.cards.includes(card))?.cards ?? [];
    return cards.slice(cards.indexOf(card));
  }

  #room() {
    const { clientWidth: width, clientHeight: height } = this.root;
    const bar = byId("bar");
    const growth = Math.max(0, bar.offsetHeight - Number.parseFloat(getComputedStyle(bar).minHeight));
    return { width, height, steadyHeight: height + growth, isWide: innerWidth > innerHeight };
  }

  /** @param {import("../protocol").Event[] | null} events null to redraw without animation */
  #draw(events) {
    const { view, layout: before } = this;
    if (!view) return;
    const room = this.#room();
    this.#size = JSON.stringify(room);
    const layout = layOut(view, room, this.#taste);
    const drifts = new Map([...this.cards].map(([key, node]) => [key, drift(node)]));
    const timing = schedule(events ?? []);
    const hadFocus = this.root.contains(document.activeElement);
    this.layout = layout;
    this.#drawSlots(view, layout);
    const vacated = this.#clear(layout, before, events ?? [], timing.turns);

    for (const [key, spot] of layout.spots) {
      const isNew = !this.cards.has(key);
      const node = this.#drawCard(key, spot, view, layout);
      if (!events) continue;
      if (!before) {
        const from = { x: (room.width - layout.cardWidth) / 2 - spot.x, y: room.height + 20 - spot.y };
        fly(node, from, spot.z * 30 + (spot.column ?? 8) * 14);
        continue;
      }
      if (isNew) turnToward(node, timing.turns.get(key) ?? -70);
      const old = before.spots.get(key) ?? vacated.get(key);
      if (!old || (old.x === spot.x && old.y === spot.y)) continue;
      const { x, y } = drifts.get(key) ?? { x: 0, y: 0 };
      const layers = old.column === spot.column ? undefined : { waiting: old.z, flying: IN_FLIGHT + spot.z };
      fly(node, { x: old.x + x - spot.x, y: old.y + y - spot.y }, timing.departures.get(key) ?? 0, layers);
    }
    this.#order(view);

    const isWon = view.status === "won" && this.#celebrates;
    const delay = events && !this.#wreath.length ? timing.end : null;
    for (const animation of this.#wreath) animation.cancel();
    this.#wreath = isWon ? formWreath(this.cards, layout, room, delay) : [];
    this.root.classList.toggle("won", isWon);
    byId("victory").style.setProperty("--wait", `${isStill() ? 0 : (delay ?? 0)}ms`);
    this.dispatchEvent(new CustomEvent("drawn", { detail: { hadFocus } }));
  }

  /** @param {View} view @param {Layout} layout */
  #drawSlots(view, layout) {
    const { cardWidth: width, cardHeight: height, lanes, homes } = layout;
    const { style } = byId("stage");
    style.setProperty("--card-width", `${width}px`);
    style.setProperty("--card-height", `${height}px`);
    style.setProperty("--inset", `${lanes[0].x}px`);
    setTrait(this.root, "aria-label", text("page-table"));
    setTrait(this.#homes, "aria-label", text("page-foundations"));
    this.columnSlots.forEach((slot, i) => {
      const isEmpty = view.columns[i].cards.length === 0;
      place(slot, { x: lanes[i].x + (lanes[i].width - width) / 2, y: lanes[i].y, width, height });
      setTrait(slot, "role", isEmpty && "button");
      setTrait(slot, "aria-hidden", !isEmpty && "true");
      setTrait(slot, "aria-label", isEmpty && columnLabel(view, i + 1));
      setTrait(this.#columns[i], "aria-label", !isEmpty && columnLabel(view, i + 1));
    });
    for (const suit of SUITS) {
      place(this.homeSlots[suit], homes[suit]);
      setTrait(this.homeSlots[suit], "aria-label", foundationLabel(view, suit));
    }
  }

  /**
   * Removes the elements that the layout lacks, and says where each card that turned up lay.
   * @param {Layout} layout @param {Layout | undefined} before
   * @param {import("../protocol").Event[]} events @param {Map<string, number>} turns
   */
  #clear(layout, before, events, turns) {
    /** @type {Map<string, Spot | undefined>} */
    const vacated = new Map();
    for (const event of before ? events : []) {
      if (event.kind !== "turned-up") continue;
      let depth = 0;
      while (this.cards.has(backKey(event.column, depth + 1))) depth++;
      const key = backKey(event.column, depth);
      const back = this.cards.get(key);
      if (!back) continue;
      vacated.set(event.card, before?.spots.get(key));
      this.cards.delete(key);
      turnAway(back, turns.get(event.card) ?? 0);
    }
    for (const [key, node] of this.cards) {
      if (layout.spots.has(key)) continue;
      node.remove();
      this.cards.delete(key);
    }
    return vacated;
  }

  /** @param {string} key @param {Spot} spot @param {View} view @param {Layout} layout */
  #drawCard(key, spot, view, layout) {
    let node = this.cards.get(key);
    if (!node) {
      node = html("div", { class: isBack(key) ? "card back" : `card suit-${key[1]}` }, html("div", { class: "face" }));
      this.cards.set(key, node);
    }
    place(node, spot);
    node.style.setProperty("--z", String(spot.z));
    const column = isBack(key) ? null : spot.column;
    setTrait(node, "aria-hidden", !column && "true");
    if (isBack(key)) return node;

    if (node.classList.contains("bold") !== layout.isBold || !faceOf(node).firstChild) {
      faceOf(node).innerHTML = faceMarkup(key, layout.isBold);
    }
    const isOnTop = spot.z === view.foundations[/** @type {"S"} */ (key[1])];
    node.style.setProperty("--mark", `${spot.mark.toFixed(1)}px`);
    node.classList.toggle("bold", layout.isBold);
    node.classList.toggle("tile", spot.isTile);
    node.classList.toggle("last", column !== null && view.columns[column - 1].cards.at(-1) === key);
    node.classList.toggle("home", !column);
    node.classList.toggle("beneath", !column && !isOnTop);
    setTrait(node, "data-card", (column !== null || isOnTop) && key);
    setTrait(node, "role", column !== null && "button");
    setTrait(node, "aria-label", column !== null && cardLabel(view, key, column));
    return node;
  }

  /** Puts each element in its pile, in reading order, moving as few as it can. @param {View} view */
  #order(view) {
    for (const [key, { column }] of this.layout?.spots ?? []) {
      const node = /** @type {HTMLElement} */ (this.cards.get(key));
      const pile = column ? this.#columns[column - 1] : this.#homes;
      if (node.parentNode !== pile) pile.append(node);
    }
    view.columns.forEach(({ cards }, i) => {
      const wanted = cards.map((card) => /** @type {HTMLElement} */ (this.cards.get(card)));
      const present = this.#columns[i].querySelectorAll("[data-card]");
      if (wanted.some((node, depth) => node !== present[depth])) this.#columns[i].append(...wanted);
    });
  }
}

export const table = new Table();

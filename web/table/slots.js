// What lies under the cards: the columns' and foundations' outlines, and the counts of face-down cards.

import { foundationMarkup } from "../art/faces.js";
import { div, setTrait } from "../element.js";
import { columnLabel, foundationLabel } from "./labels.js";
import { SUITS } from "./layout.js";

/** @param {HTMLElement} node @param {import("./layout.js").Box} box */
export function place(node, { x, y, width, height }) {
  Object.assign(node.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

export class Slots {
  #columns = Array.from({ length: 7 }, (_, i) => div({ class: "slot", "data-column": String(i + 1) }));
  #counts = this.#columns.map(() => div({ class: "count", "aria-hidden": "true" }));
  #homes = SUITS.map((suit) => div({ class: "slot", role: "button", "data-home": suit }));
  /** The groups that hold the cards: the foundations, then columns 1 to 7. */
  piles = [
    div({ role: "group" }, ...this.#homes),
    ...this.#columns.map((slot, i) => div({ role: "group" }, slot, this.#counts[i])),
  ];
  /** Each outline, by its column's number or its suit. */
  byKey = new Map([...this.#columns, ...this.#homes].map((slot) => [slot.dataset.column ?? slot.dataset.home, slot]));

  constructor() {
    SUITS.forEach((suit, i) => {
      this.#homes[i].innerHTML = foundationMarkup(suit);
    });
  }

  /**
   * @param {import("../protocol").View} view @param {import("./layout.js").Layout} layout
   * @param {import("../words.js").Words} words
   */
  draw(view, { cardWidth: width, cardHeight: height, lanes, homes, backDepths }, words) {
    view.columns.forEach(({ hidden, cards }, i) => {
      const [slot, count, isEmpty] = [this.#columns[i], this.#counts[i], cards.length === 0];
      const box = { x: lanes[i].x + (lanes[i].width - width) / 2, y: lanes[i].y, width, height };
      place(slot, box);
      place(count, { ...box, height: backDepths[i] });
      setTrait(count, "data-count", backDepths[i] > 0 && String(hidden));
      setTrait(slot, "role", isEmpty && "button");
      setTrait(slot, "aria-hidden", !isEmpty && "true");
      setTrait(slot, "aria-label", isEmpty && columnLabel(words, view, i + 1));
      setTrait(this.piles[i + 1], "aria-label", !isEmpty && columnLabel(words, view, i + 1));
    });
    setTrait(this.piles[0], "aria-label", words.text("page-foundations"));
    SUITS.forEach((suit, i) => {
      place(this.#homes[i], homes[suit]);
      setTrait(this.#homes[i], "aria-label", foundationLabel(words, view, suit));
    });
  }
}

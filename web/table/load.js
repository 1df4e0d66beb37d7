// The cards under a finger. They are copies in one layer, so a drag costs the same for any number.

import { html } from "../element.js";
import { fly, IN_FLIGHT, land } from "./motion.js";
import { table } from "./table.js";

export class Load {
  #layer = html("div", { class: "load", "aria-hidden": "true" });
  #offset = { x: 0, y: 0 };
  #cards;

  /** Lifts a card, and all that lies on it. @param {string} card */
  constructor(card) {
    this.#cards = table.withLoad(card).flatMap((name) => {
      const [node, origin] = [table.cards.get(name), table.layout?.spots.get(name)];
      return node && origin ? [{ name, node, origin }] : [];
    });
    for (const { node } of this.#cards) {
      land(node);
      const copy = /** @type {HTMLElement} */ (node.cloneNode(true));
      for (const trait of ["data-card", "role", "tabindex", "aria-label"]) copy.removeAttribute(trait);
      copy.classList.remove("lifted");
      this.#layer.append(copy);
      node.classList.add("lifted");
    }
    table.root.after(this.#layer);
  }

  /** @param {import("./motion.js").Point} offset from where the cards lay */
  carry(offset) {
    this.#offset = offset;
    this.#layer.style.transform = `translate(${offset.x}px, ${offset.y}px)`;
  }

  /** The top left corner of the card that was picked. */
  get corner() {
    const { x = 0, y = 0 } = this.#cards[0]?.origin ?? {};
    return { x: x + this.#offset.x, y: y + this.#offset.y };
  }

  /** Lets the cards fly to wherever they now belong. */
  letGo() {
    this.#layer.remove();
    for (const { name, node, origin } of this.#cards) {
      node.classList.remove("lifted");
      const spot = table.layout?.spots.get(name);
      if (!spot) continue;
      const from = { x: origin.x + this.#offset.x - spot.x, y: origin.y + this.#offset.y - spot.y };
      fly(node, from, 0, { waiting: spot.z, flying: IN_FLIGHT + spot.z });
    }
  }
}

// The cards under a finger. They are copies in one layer, so following it costs the same for any number.

import { div } from "../element.js";
import { land } from "./motion.js";

/** @typedef {import("./motion.js").Point} Point */

export class Load {
  layer = div({ class: "load", "aria-hidden": "true" });
  /** How far the cards are from where they lie. */
  offset = { x: 0, y: 0 };

  /** @param {string[]} names the picked card first @param {HTMLElement[]} nodes @param {Point} origin */
  constructor(names, nodes, origin) {
    this.names = names;
    this.nodes = nodes;
    this.origin = origin;
    for (const node of nodes) {
      land(node);
      const copy = /** @type {HTMLElement} */ (node.cloneNode(true));
      for (const trait of ["data-card", "role", "tabindex", "aria-label"]) copy.removeAttribute(trait);
      this.layer.append(copy);
      node.classList.add("lifted");
    }
  }

  /** @param {Point} corner the picked card's top left */
  carry(corner) {
    this.offset = { x: corner.x - this.origin.x, y: corner.y - this.origin.y };
    this.layer.style.transform = `translate(${this.offset.x}px, ${this.offset.y}px)`;
  }

  letGo() {
    this.layer.remove();
    for (const node of this.nodes) node.classList.remove("lifted");
  }
}

// The cards under a finger. Each is a layer that the browser slides without painting it again.

import { land } from "./motion.js";

/** @typedef {import("./motion.js").Point} Point */

export class Load {
  /** How far the cards are from where they lie. */
  offset = { x: 0, y: 0 };

  /** @param {string[]} names the picked card first @param {HTMLElement[]} nodes @param {Point} origin */
  constructor(names, nodes, origin) {
    this.names = names;
    this.nodes = nodes;
    this.origin = origin;
    for (const node of nodes) {
      land(node);
      node.classList.add("lifted");
    }
  }

  /** @param {Point} corner the picked card's top left */
  carry(corner) {
    this.offset = { x: corner.x - this.origin.x, y: corner.y - this.origin.y };
    for (const node of this.nodes) node.style.transform = `translate(${this.offset.x}px, ${this.offset.y}px)`;
  }

  letGo() {
    for (const node of this.nodes) {
      node.classList.remove("lifted");
      node.style.transform = "";
    }
  }
}

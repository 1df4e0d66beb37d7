// Draws a scene as elements. Animation comes from the difference between one scene and the next.

import { faceMarkup } from "../art/faces.js";
import { div, patch, setTrait } from "../element.js";
import { arrows } from "./arrows.js";
import { cardAt, placesFor, withLoad } from "./columns.js";
import { cardLabel, peekLabel } from "./labels.js";
import { backKey, isBack, layOut } from "./layout.js";
import { Load } from "./load.js";
import { drift, faceOf, fly, IN_FLIGHT, isStill, schedule, shake, turnAway, turnToward } from "./motion.js";
import { peeksOf, spreadOut } from "./peeks.js";
import { place, Slots } from "./slots.js";
import { formWreath, hasRoomForWreath } from "./wreath.js";

/** @typedef {import("../protocol").Event} Event */
/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {import("./layout.js").Spot} Spot */
/** @typedef {import("./motion.js").Point} Point */
/**
 * All that the table shows. A part that is the same object as in the last scene is not drawn again.
 * @typedef {object} Scene
 * @property {import("../protocol").View} view
 * @property {Event[]} events what led to the view
 * @property {import("../protocol").Settings} settings
 * @property {import("../words.js").Words} words
 * @property {import("./layout.js").Room} room
 * @property {boolean} celebrates
 * @property {import("./lights.js").Lights} lights
 * @property {import("../protocol").HiddenCard[]} hidden face-down cards to show
 * @property {import("../protocol").Arrow[]} arrows
 * @property {import("../protocol").Arrow | null} [poor]
 * @property {import("./columns.js").Cursor} cursor
 * @property {{card: string, corner: Point}} [carried]
 * @property {{card: string}} [refused] the card that shakes its head
 */

const AT_REST = { x: 0, y: 0 };

export class Table {
  /** Where the cards now lie. @type {Layout | undefined} */
  layout;
  /** The table's one tab stop. @type {HTMLElement | undefined} */
  cursor;
  /** @type {Scene | undefined} */
  #scene;
  /** Every card's element, by its key in the layout. @type {Map<string, HTMLElement>} */
  #cards = new Map();
  #slots = new Slots();
  #arrows = div({ class: "arrows" });
  /** The face-down cards on show, by their keys. @type {Map<string, string>} */
  #peeks = new Map();
  /** @type {Load | undefined} */
  #load;
  /** @type {Animation[]} */
  #wreath = [];

  /** @param {HTMLElement} root @param {HTMLElement} stage is told the cards' size */
  constructor(root, stage) {
    this.root = root;
    this.stage = stage;
    const [homes, ...columns] = this.#slots.piles;
    root.append(...columns, homes, this.#arrows);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const last = this.#scene;
    this.#scene = scene;
    const differs = (/** @type {keyof Scene} */ part) => scene[part] !== last?.[part];
    const isRedrawn =
      /** @type {const} */ (["view", "settings", "words", "celebrates"]).some(differs) ||
      JSON.stringify(scene.hidden) !== JSON.stringify(last?.hidden) ||
      (differs("room") && !this.#keepsPlaces(scene, last));
    const isLetGo = isRedrawn || scene.carried?.card !== this.#load?.names[0];
    const dropped = isLetGo ? this.#load : undefined;
    if (dropped) this.#load = void dropped.letGo();

    if (isRedrawn)
      this.#lay(scene, differs("events") ? scene.events : [], dropped, last?.room.width !== scene.room.width);
    else if (dropped) this.#sendBack(dropped);
    for (const [key, node] of [...this.#cards, ...this.#slots.byKey]) {
      setTrait(node, "data-light", scene.lights.get(this.#peeks.get(key ?? "") ?? key ?? "") ?? false);
    }
    if (this.layout && (isRedrawn || !scene.carried)) patch(this.#arrows, arrows(scene, this.layout));
    this.#showCursor(scene);
    this.#carry(scene);
    this.root.classList.toggle("carrying", Boolean(this.#load));
    if (scene.refused && differs("refused")) this.#nodes(withLoad(scene.view, scene.refused.card)).forEach(shake);
  }

  /**
   * Takes on a room that differs only in height, if no card has to move. That is so for most messages.
   * @param {Scene} scene @param {Scene | undefined} last
   */
  #keepsPlaces({ view, hidden, room, settings, celebrates }, last) {
    const layout = layOut(spreadOut(view, hidden), room, settings);
    const looks = (/** @type {Layout} */ { spots, homes }, /** @type {Scene["room"]} */ room) =>
      JSON.stringify([{ ...room, height: 0 }, homes, ...spots]);
    if (!last || !this.layout || celebrates || looks(layout, room) !== looks(this.layout, last.room)) return false;
    this.layout = layout;
    return true;
  }

  /** @param {string[]} keys */
  #nodes(keys) {
    return keys.map((key) => /** @type {HTMLElement} */ (this.#cards.get(key)));
  }

  /** @param {Scene} scene @param {Event[]} events @param {Load | undefined} dropped @param {boolean} isResized */
  #lay(scene, events, dropped, isResized) {
    const { view, room, words } = scene;
    const before = events.some(({ kind }) => kind === "dealt") ? undefined : this.layout;
    const layout = layOut(spreadOut(view, scene.hidden), room, scene.settings);
    this.#peeks = peeksOf(scene.hidden);
    const drifts = new Map([...this.#cards].map(([key, node]) => [key, drift(node)]));
    for (const name of dropped?.names ?? []) drifts.set(name, dropped?.offset ?? AT_REST);
    const timing = schedule(events);
    this.layout = layout;
    this.stage.style.setProperty("--card-width", `${layout.cardWidth}px`);
    this.stage.style.setProperty("--card-height", `${layout.cardHeight}px`);
    this.stage.style.setProperty("--inset", `${layout.lanes[0].x}px`);
    this.stage.style.setProperty("--headroom", `${room.headroom ?? 0}px`);
    const { S: first, D: last } = layout.homes;
    const beside = scene.settings.left_handed ? room.width - last.x - last.width : first.x;
    this.stage.style.setProperty("--beside-homes", `${beside}px`);
    setTrait(this.root, "aria-label", words.text("page-table"));
    this.#slots.draw(view, layout, words);
    const vacated = this.#clear(layout, before, events, timing.turns);

    for (const [key, spot] of layout.spots) {
      const isNew = !this.#cards.has(key);
      const node = this.#drawCard(key, spot, scene, layout);
      if (!before) {
        const from = { x: (room.width - layout.cardWidth) / 2 - spot.x, y: room.height + 20 - spot.y };
        fly(node, from, spot.z * 30 + (spot.column ?? 8) * 14);
        continue;
      }
      if (isNew) turnToward(node, timing.turns.get(key) ?? -70);
      const old = before.spots.get(key) ?? vacated.get(key);
      const wasCarried = dropped?.names.includes(key);
      if (!old || isResized || (old.x === spot.x && old.y === spot.y && !wasCarried)) continue;
      const { x, y } = drifts.get(key) ?? AT_REST;
      const flying = IN_FLIGHT + spot.z;
      const layers =
        old.column !== spot.column || wasCarried ? { waiting: wasCarried ? flying : old.z, flying } : undefined;
      fly(node, { x: old.x + x - spot.x, y: old.y + y - spot.y }, timing.departures.get(key) ?? 0, layers);
    }
    this.#order(view, layout);
    this.#celebrate(scene, layout, events.length > 0 ? timing.end : null);
  }

  /** @param {Scene} scene @param {Layout} layout @param {number | null} landed when the last card is home */
  #celebrate({ celebrates, room }, layout, landed) {
    const delay = this.#wreath.length > 0 ? null : landed;
    if (this.#wreath.length === 0) this.stage.style.setProperty("--wait", `${isStill() ? 0 : (delay ?? 0)}ms`);
    for (const animation of this.#wreath) animation.cancel();
    this.#wreath = celebrates && hasRoomForWreath(room) ? formWreath(this.#cards, layout, room, delay) : [];
    this.root.classList.toggle("no-wreath", celebrates && !hasRoomForWreath(room));
    this.root.classList.toggle("won", celebrates);
  }

  /**
   * Removes the elements that the layout lacks, and says where each card that turned up lay.
   * @param {Layout} layout @param {Layout | undefined} before
   * @param {Event[]} events @param {Map<string, number>} turns
   */
  #clear(layout, before, events, turns) {
    /** @type {Map<string, Spot | undefined>} */
    const vacated = new Map();
    for (const event of before ? events : []) {
      if (event.kind !== "turned-up") continue;
      let depth = 0;
      while (this.#cards.has(backKey(event.column, depth + 1))) depth++;
      const key = backKey(event.column, depth);
      const back = this.#cards.get(key);
      if (!back) continue;
      vacated.set(event.card, before?.spots.get(key));
      this.#cards.delete(key);
      turnAway(back, turns.get(event.card) ?? 0);
    }
    for (const [key, node] of this.#cards) {
      if (layout.spots.has(key)) continue;
      node.remove();
      this.#cards.delete(key);
    }
    return vacated;
  }

  /** @param {string} key @param {Spot} spot @param {Scene} scene @param {Layout} layout */
  #drawCard(key, spot, { view, words, settings }, layout) {
    let node = this.#cards.get(key);
    if (!node) {
      node = div({ class: isBack(key) ? "card back" : `card suit-${key[1]}` }, div({ class: "face" }));
      this.#cards.set(key, node);
    }
    place(node, spot);
    node.style.setProperty("--z", String(spot.z));
    node.style.setProperty("--mark", `${spot.mark.toFixed(1)}px`);
    if (isBack(key)) return this.#drawBack(node, spot, this.#peeks.get(key), words);

    const { column } = spot;
    setTrait(node, "aria-hidden", !column && "true");
    const look = spot.isTile ? "tile" : layout.isBold ? "bold" : "classic";
    const drawn = `${look} ${settings.english_letters || words.letters}`;
    if (node.dataset.drawn !== drawn) faceOf(node).innerHTML = faceMarkup(key, look);
    setTrait(node, "data-drawn", drawn);
    const isOnTop = spot.z === view.foundations[/** @type {"S"} */ (key[1])];
    node.classList.toggle("last", column !== null && view.columns[column - 1].cards.at(-1) === key);
    node.classList.toggle("home", !column);
    node.classList.toggle("beneath", !column && !isOnTop);
    node.classList.toggle("movable", settings.mark_movable && placesFor(view, key).length > 0);
    setTrait(node, "data-look", look);
    setTrait(node, "data-card", (column !== null || isOnTop) && key);
    setTrait(node, "role", column !== null && "button");
    setTrait(node, "aria-label", column !== null && cardLabel(words, view, key, column));
    return node;
  }

  /** @param {HTMLElement} node @param {Spot} spot @param {string | undefined} card if it is on show @param {Scene["words"]} words */
  #drawBack(node, spot, card, words) {
    setTrait(node, "aria-hidden", !card && "true");
    setTrait(node, "role", card ? "img" : false);
    setTrait(node, "aria-label", card ? peekLabel(words, card, spot.column ?? 0) : false);
    setTrait(node, "data-look", spot.isTile && "tile");
    if (node.dataset.peek === card) return node;
    setTrait(node, "data-peek", card ?? false);
    node.className = card ? `card peek suit-${card[1]}` : "card back";
    faceOf(node).innerHTML = card ? faceMarkup(card, "tile") : "";
    return node;
  }

  /**
   * Puts each element in its pile, in reading order, moving as few as it can.
   * @param {import("../protocol").View} view @param {Layout} layout
   */
  #order(view, layout) {
    const { piles } = this.#slots;
    for (const [key, { column }] of layout.spots) {
      const [node] = this.#nodes([key]);
      if (node.parentNode !== piles[column ?? 0]) piles[column ?? 0].append(node);
    }
    view.columns.forEach(({ cards }, i) => {
      const wanted = this.#nodes(cards);
      const present = piles[i + 1].querySelectorAll("[data-card]");
      if (wanted.some((node, depth) => node !== present[depth])) piles[i + 1].append(...wanted);
    });
  }

  /** @param {Scene} scene */
  #showCursor({ view, cursor }) {
    const card = cardAt(view, cursor);
    const [old, node] = [this.cursor, card ? this.#cards.get(card) : this.#slots.byKey.get(String(cursor.column))];
    if (!node || node === old) return;
    this.cursor = node;
    node.tabIndex = 0;
    if (old === document.activeElement) node.focus({ preventScroll: true });
    old?.removeAttribute("tabindex");
  }

  /** @param {Scene} scene */
  #carry({ view, carried }) {
    const origin = carried && this.layout?.spots.get(carried.card);
    if (!carried || !origin?.column) return;
    if (!this.#load) {
      const names = withLoad(view, carried.card);
      this.#load = new Load(names, this.#nodes(names), origin);
    }
    this.#load.carry(carried.corner);
  }

  /** @param {Load} load */
  #sendBack({ nodes, offset }) {
    nodes.forEach((node, i) => {
      fly(node, offset, 0, { waiting: IN_FLIGHT + i, flying: IN_FLIGHT + i });
    });
  }
}

// Describes elements, and brings the page into line with a description. A string always becomes
// text, never markup, and any card that it names is drawn with its suit.

import { withSuits } from "./suits.js";

/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Traits */
/** @typedef {{tag: string, traits: Traits, children: Child[]}} Description */
/** @typedef {Description | string | false | null | undefined} Child */
/** @typedef {ChildNode & {key?: string, traits?: Traits}} Drawn */

const SVG = "http://www.w3.org/2000/svg";
/** The player changes these too, so they are compared with the element, not with the last description. */
const LIVE_TRAITS = ["checked", "selected", "value"];
/** These can hold no element. */
const TEXT_ONLY = ["option", "textarea", "title", "text"];

/**
 * @param {string} tag
 * @param {Traits} [traits] attributes, listeners such as `onclick`, a `key` that tells the element
 *   from its siblings, and `drawing` for markup from art/
 * @param {Child[]} children
 * @returns {Description}
 */
export function el(tag, traits = {}, ...children) {
  if (TEXT_ONLY.includes(tag)) return { tag, traits, children };
  return { tag, traits, children: children.map((child) => (typeof child === "string" ? withSuits(child) : child)) };
}

/**
 * Makes an element's children match. One that stays is kept, and with it its focus and any press.
 * @param {Element} parent @param {Child[]} children
 */
export function patch(parent, ...children) {
  const wanted = new Map(children.flatMap((child, i) => (child ? [[keyOf(child, i), child]] : [])));
  /** @type {Map<string, Drawn>} */
  const kept = new Map();
  for (const node of /** @type {Drawn[]} */ ([...parent.childNodes])) {
    if (node.key && wanted.has(node.key)) kept.set(node.key, node);
    else node.remove();
  }
  let next = parent.firstChild;
  for (const [key, child] of wanted) {
    const node = kept.get(key) ?? Object.assign(create(child, parent), { key });
    if (typeof child !== "string") fill(/** @type {Element} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Description | string} child @param {number} index */
const keyOf = (child, index) => (typeof child === "string" ? `${index}` : `${child.tag} ${child.traits.key ?? index}`);

/** @param {Description | string} child @param {Element} parent */
function create(child, parent) {
  if (typeof child === "string") return document.createTextNode(child);
  const isSvg = child.tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/** @param {Element & Drawn} node @param {Description} description */
function fill(node, { traits, children }) {
  const before = node.traits ?? {};
  node.traits = traits;
  for (const name of Object.keys({ ...before, ...traits })) {
    const value = traits[name];
    if (name.startsWith("on") || LIVE_TRAITS.includes(name)) {
      if (String(Reflect.get(node, name)) !== value) Reflect.set(node, name, value ?? null);
    } else if (value === before[name] || name === "key") continue;
    else if (name === "drawing") node.innerHTML = String(value);
    else setTrait(node, name, value === true ? "" : value !== false && value !== undefined && String(value));
  }
  if (!traits.drawing) patch(node, ...children);
}

/**
 * Sets an attribute, or removes it. An equal value is left alone, so that a screen reader does not
 * repeat it.
 * @param {Element} node @param {string} name @param {string | false} value
 */
export function setTrait(node, name, value) {
  if (value === false) node.removeAttribute(name);
  else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

/** An element for the table, which keeps its own. @param {Record<string, string>} traits @param {Node[]} children */
export function div(traits, ...children) {
  const node = document.createElement("div");
  for (const [name, value] of Object.entries(traits)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** An element of index.html. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

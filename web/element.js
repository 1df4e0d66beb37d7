// Builds the page's elements. A string always becomes text, never markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Traits */

/**
 * @template {Element} T
 * @param {T} node @param {Traits} traits attributes, and listeners such as `onclick`
 * @param {Child[]} children
 */
function fill(node, traits, children) {
  for (const [name, value] of Object.entries(traits)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined) node.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) if (child) node.append(child);
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Traits} [traits] @param {Child[]} children
 */
export function html(tag, traits = {}, ...children) {
  return fill(document.createElement(tag), traits, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Traits} [traits] @param {Child[]} children
 */
export function svg(tag, traits = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), traits, children);
}

/** @param {string} label @param {() => unknown} run @param {string} [look] */
export function button(label, run, look = "") {
  return html("button", { type: "button", class: `button ${look}`, onclick: () => run() }, label);
}

/** An element of index.html. @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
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

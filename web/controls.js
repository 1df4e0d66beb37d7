// The buttons and fields that every part of the page is made of.

import { icon } from "./art/icons.js";
import { el } from "./element.js";

/** @typedef {import("./element.js").Traits} Traits */
/** @typedef {import("./element.js").Child} Child */

/** @param {string} label @param {() => unknown} run @param {Traits & {main?: boolean}} [traits] */
export function button(label, run, { main, ...traits } = {}) {
  return el(
    "button",
    { type: "button", class: main ? "button main" : "button", onclick: () => void run(), ...traits },
    label,
  );
}

/** @param {import("./art/icons.js").IconName} name @param {string} label @param {() => unknown} run @param {Traits} [traits] */
export function iconButton(name, label, run, traits = {}) {
  return el(
    "button",
    { type: "button", class: "round", "aria-label": label, onclick: () => void run(), ...traits },
    icon(name),
  );
}

/** @param {string} title @param {Child[]} content */
export const part = (title, ...content) => el("div", { class: "part" }, el("h3", {}, title), ...content);

/** @param {Child[]} buttons */
export const row = (...buttons) => el("div", { class: "row" }, ...buttons);

/** @param {string} text */
export const note = (text) => el("p", { class: "note" }, text);

/**
 * A row of choices, one of which holds.
 * @param {{name: string, legend: string, isPlain?: boolean}} group a plain one's legend is only heard
 * @param {{value: string, label: Child[]}[]} options @param {unknown} chosen @param {(value: string) => unknown} choose
 */
export function radios({ name, legend, isPlain }, options, chosen, choose) {
  const option = (/** @type {typeof options[number]} */ { value, label }) => {
    const onchange = () => void choose(value);
    return el("label", {}, ...label, el("input", { type: "radio", name, checked: value === chosen, onchange }));
  };
  return el(
    "fieldset",
    { class: "choice" },
    el("legend", { class: isPlain && "unseen" }, legend),
    el("div", {}, ...options.map(option)),
  );
}

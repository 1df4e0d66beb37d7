// The dialog that every panel opens in.

import { icon } from "../art/icons.js";
import { html } from "../element.js";
import { text } from "../words.js";

/** @param {string} title @param {import("../element.js").Child[]} content */
export function openSheet(title, ...content) {
  for (const other of document.querySelectorAll("dialog")) {
    other.close();
    other.remove();
  }
  const close = html(
    "button",
    { class: "round", "aria-label": text("page-close"), onclick: () => sheet.close() },
    icon("close"),
  );
  /** @type {HTMLDialogElement} */
  const sheet = html(
    "dialog",
    {
      "aria-labelledby": "sheet-title",
      onclose: () => sheet.remove(),
      onpointerdown: ({ target }) => target === sheet && sheet.close(),
    },
    html("div", { class: "heading" }, html("h2", { id: "sheet-title" }, title), close),
    html("div", { class: "content" }, ...content),
  );
  document.body.append(sheet);
  sheet.showModal();
  return sheet;
}

/** @param {string} title @param {import("../element.js").Child[]} content */
export function part(title, ...content) {
  return html("div", { class: "part" }, html("h3", {}, title), ...content);
}

/**
 * A row of choices, one of which holds.
 * @template {string} Value
 * @param {string} title @param {[Value, string][]} options each value with its label
 * @param {Value} chosen @param {(value: Value) => unknown} choose
 */
export function choice(title, options, chosen, choose) {
  const option = (/** @type {[Value, string]} */ [value, label]) =>
    html(
      "label",
      {},
      html("input", { type: "radio", name: title, checked: value === chosen, onchange: () => choose(value) }),
      label,
    );
  return html("fieldset", { class: "choice" }, html("legend", {}, title), html("div", {}, ...options.map(option)));
}

// Everything that a button or a shortcut does. The toolbar, the menu and the help are drawn from it.

import { hint, rewind, showMe, stopShowing, verdict } from "./advice.js";
import { icon } from "./art/icons.js";
import { byId, html, setTrait } from "./element.js";
import { game, succeeded } from "./game.js";
import { openHelp } from "./panels/help.js";
import { openNewGame } from "./panels/new-game.js";
import { closeReview, openReview } from "./panels/review.js";
import { openSettings } from "./panels/settings.js";
import { openSharing } from "./panels/sharing.js";
import { openSheet } from "./panels/sheet.js";
import { openStatistics } from "./panels/statistics.js";
import { text } from "./words.js";

/**
 * @typedef {object} Action
 * @property {import("./art/icons.js").IconName} icon
 * @property {string} key
 * @property {() => unknown} run
 * @property {() => unknown} [when] whether it can be used now
 */

/** @param {"undo" | "redo" | "restart" | "finish"} command */
const order = (command) => async () => succeeded(await game.act({ command }));
const isUnfinished = () => game.view?.status !== "won";
const hasMoves = () => game.state?.can_undo;

/** Each one's label is the message `page-NAME`. @type {Record<string, Action>} */
const ACTIONS = {
  new: { icon: "new", key: "n", run: openNewGame },
  undo: { icon: "undo", key: "u", run: order("undo"), when: hasMoves },
  redo: { icon: "redo", key: "r", run: order("redo"), when: () => game.state?.can_redo },
  hint: { icon: "hint", key: "h", run: hint, when: isUnfinished },
  verdict: { icon: "verdict", key: "w", run: verdict, when: isUnfinished },
  menu: { icon: "menu", key: "m", run: openMenu },
  rewind: { icon: "rewind", key: "b", run: rewind, when: () => hasMoves() && isUnfinished() },
  "show-me": { icon: "play", key: "s", run: showMe, when: isUnfinished },
  finish: { icon: "finish", key: "e", run: order("finish"), when: () => game.view?.can_finish },
  restart: { icon: "restart", key: "0", run: order("restart"), when: hasMoves },
  review: { icon: "review", key: "v", run: () => openReview() },
  statistics: { icon: "statistics", key: "i", run: openStatistics },
  share: { icon: "share", key: "x", run: openSharing },
  settings: { icon: "settings", key: "o", run: openSettings },
  help: {
    icon: "help",
    key: "?",
    run: () => openHelp(Object.entries(ACTIONS).map(([name, { key }]) => [key.toUpperCase(), `page-${name}`])),
  },
};
const IN_TOOLBAR = ["new", "undo", "redo", "hint", "verdict", "menu"];

const isReady = (/** @type {string} */ name) => Boolean(ACTIONS[name].when?.() ?? true);

/** Runs an action even if it looks unready: a move may be on its way, and a refusal says why. @param {string} name */
function perform(name) {
  document.querySelector("dialog")?.close();
  stopShowing();
  closeReview();
  ACTIONS[name].run();
}

/** An action as a button for the bar. @param {string} name @param {boolean} [isMain] */
export const offer = (name, isMain) => ({ label: text(`page-${name}`), run: () => perform(name), isMain });

/** @param {string} name */
function control(name) {
  const { icon: drawing, key } = ACTIONS[name];
  const traits = {
    type: "button",
    "data-action": name,
    "aria-keyshortcuts": key,
    "aria-disabled": String(!isReady(name)),
  };
  return html(
    "button",
    { ...traits, onclick: () => perform(name) },
    icon(drawing),
    html("span", {}, text(`page-${name}`)),
  );
}

function openMenu() {
  const names = Object.keys(ACTIONS).filter((name) => !IN_TOOLBAR.includes(name));
  openSheet(text("page-menu"), html("div", { class: "menu" }, ...names.map(control)));
}

export function drawToolbar() {
  byId("tools").replaceChildren(...IN_TOOLBAR.map(control));
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const key = event.key.toLowerCase();
  if (event.altKey || /** @type {Element} */ (event.target).closest("dialog")) return undefined;
  if (event.ctrlKey || event.metaKey) return { z: event.shiftKey ? "redo" : "undo", y: "redo" }[key];
  return Object.keys(ACTIONS).find((name) => ACTIONS[name].key === key);
}

export function listenForActions() {
  game.addEventListener("reply", () => {
    for (const node of byId("tools").querySelectorAll("button")) {
      setTrait(node, "aria-disabled", String(!isReady(node.dataset.action ?? "")));
    }
  });
  window.addEventListener("keydown", (event) => {
    const name = shortcut(event);
    if (!name) return;
    event.preventDefault();
    perform(name);
  });
}

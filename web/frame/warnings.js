// What is wrong, for as long as it is wrong, and what can be done about it.

import { openSharing, saveFile } from "../actions/files.js";
import { changeSettings } from "../actions/settings.js";
import { button, iconButton } from "../controls.js";
import { el } from "../element.js";
import { wordStop } from "../requests.js";
import { hasUnsavedMoves } from "../watchers/unsaved.js";

/** @typedef {import("../requests.js").Page} Page */

/** @param {Page} page @param {string} sentence @param {import("../element.js").Child[]} [buttons] @param {() => unknown} [close] */
function warning(page, sentence, buttons = [], close = undefined) {
  const closer = close && iconButton("close", page.state.words.text("page-dismiss"), close);
  return el("div", { key: sentence }, el("p", {}, sentence), el("div", { class: "offers" }, ...buttons), closer);
}

/** @param {Page} page */
function silence(page) {
  const { condition, isStaticSite, news, words } = page.state;
  if (condition === "ok") return undefined;
  const sentence = condition === "frozen" ? words.text("page-not-answering") : wordStop(page.state);
  const mayStillSave = condition === "frozen" && hasUnsavedMoves(page.state);
  const reload = isStaticSite && !mayStillSave && button(words.text("page-reload"), () => location.reload());
  return (reload || sentence !== news?.text) && warning(page, sentence, [reload]);
}

/** @param {Page} page */
function storageNote(page) {
  const { storageRisk, settings, situation, install, words } = page.state;
  // It can wait while the room is needed for a hint or the like.
  const givesWay =
    situation.warning || (situation.prompt && situation.prompt.kind !== "won" && storageRisk !== "starts-empty");
  if (!storageRisk || settings.storage_note_seen || givesWay) return undefined;
  const seen = () => changeSettings(page, { storage_note_seen: true });
  const offer = (/** @type {string} */ id, /** @type {() => unknown} */ run) =>
    button(words.text(id), () => Promise.all([run(), seen()]));
  if (storageRisk === "starts-empty") {
    return warning(page, words.text("page-starts-empty"), [offer("page-import", () => openSharing(page))], seen);
  }
  const offers = [
    offer("page-install", install ?? (() => page.update({ sheet: { name: "install" } }))),
    button(words.text("page-save-copy"), async () => (await saveFile(page, "history")) && seen()),
  ];
  return warning(page, words.text("page-may-be-cleared"), offers, seen);
}

/** @param {Page} page */
function savingTrouble(page) {
  const { situation, isStaticSite, words } = page.state;
  if (!situation.warning) return undefined;
  const { code, message } = situation.warning;
  if (!hasUnsavedMoves(page.state)) return warning(page, message);
  const inBrowser = code === "later-storage" ? "page-storage-later" : "page-storage-failed";
  const saveCopy = button(words.text("page-save-copy"), () => saveFile(page, "history"));
  return warning(page, isStaticSite ? words.text(inBrowser) : message, [saveCopy]);
}

/** @param {Page} page */
function newVersion(page) {
  const { takeUpdate, words } = page.state;
  if (!takeUpdate) return undefined;
  const later = () => page.update({ takeUpdate: undefined });
  if (hasUnsavedMoves(page.state)) return warning(page, words.text("page-update-waits"), [], later);
  const update = async () => {
    // This waits its turn, so its reply tells whether every earlier move was saved.
    await page.engine.order({ command: "clock", running: false });
    if (hasUnsavedMoves(page.state)) page.engine.quietly({ command: "clock", running: true });
    else takeUpdate();
  };
  return warning(page, words.text("page-update-ready"), [button(words.text("page-update"), update)], later);
}

/** @param {Page} page */
export function warnings(page) {
  const { notices, reviewing } = page.state;
  const forget = (/** @type {string} */ notice) => () =>
    page.update({ notices: notices.filter((other) => other !== notice) });
  return [
    silence(page),
    savingTrouble(page),
    newVersion(page),
    !reviewing && storageNote(page),
    ...notices.map((notice) => warning(page, notice, [], forget(notice))),
  ];
}

// What is wrong, for as long as it is wrong, and what can be done about it.

import { openSharing, saveFile } from "../actions/files.js";
import { changeSettings } from "../actions/settings.js";
import { button, iconButton } from "../controls.js";
import { el } from "../element.js";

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
  const stopped = isStaticSite ? "page-engine-failed" : "page-server-gone";
  const sentence = words.text(condition === "frozen" ? "page-not-answering" : stopped);
  const reload = isStaticSite && button(words.text("page-reload"), () => location.reload());
  return (reload || sentence !== news?.text) && warning(page, sentence, [reload]);
}

/** @param {Page} page */
function storageNote(page) {
  const { storageRisk, settings, situation, install, words } = page.state;
  if (!storageRisk || settings.storage_note_seen || situation.warning) return undefined;
  const seen = () => changeSettings(page, { storage_note_seen: true });
  const offer = (/** @type {string} */ id, /** @type {() => unknown} */ run) =>
    button(words.text(id), () => Promise.all([run(), seen()]));
  if (storageRisk === "starts-empty") {
    return warning(page, words.text("page-starts-empty"), [offer("page-import", () => openSharing(page))], seen);
  }
  const offers = [
    offer("page-install", install ?? (() => page.update({ sheet: { name: "install" } }))),
    offer("page-save-copy", () => saveFile(page, "history")),
  ];
  return warning(page, words.text("page-may-be-cleared"), offers, seen);
}

/** @param {Page} page */
export function warnings(page) {
  const { situation, notices, takeUpdate, isStaticSite, reviewing, words } = page.state;
  const update = async () => {
    // This waits its turn, so every earlier move has been saved when it returns.
    await page.engine.order({ command: "clock", running: false });
    takeUpdate?.();
  };
  const forget = (/** @type {string} */ notice) => () =>
    page.update({ notices: notices.filter((other) => other !== notice) });
  const unsaved = situation.warning;
  const isBrowserFull = isStaticSite && unsaved?.code === "not-saving";
  const saveCopy =
    unsaved?.code === "not-saving" && button(words.text("page-save-copy"), () => saveFile(page, "history"));
  const later = () => page.update({ takeUpdate: undefined });
  return [
    silence(page),
    unsaved && warning(page, isBrowserFull ? words.text("page-storage-failed") : unsaved.message, [saveCopy]),
    takeUpdate && warning(page, words.text("page-update-ready"), [button(words.text("page-update"), update)], later),
    !reviewing && storageNote(page),
    ...notices.map((notice) => warning(page, notice, [], forget(notice))),
  ];
}

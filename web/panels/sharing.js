// Links to a game, and files out and in.

import { button, html } from "../element.js";
import { game } from "../game.js";
import { linkTo, openFile } from "../starting.js";
import { text } from "../words.js";
import { openSheet, part } from "./sheet.js";

/** @type {Record<import("../protocol").ExportFormat, string>} */
const ENDINGS = { record: ".txt", board: "-board.txt", kpat: ".kpat", history: ".json" };
const DOWNLOAD_MS = 60_000;

export function filePicker() {
  const open = () => {
    const file = input.files?.[0];
    input.closest("dialog")?.close();
    if (file) openFile(file);
  };
  const input = html("input", { type: "file", class: "unseen", onchange: open });
  return html(
    "div",
    { class: "picker" },
    html("label", { class: "button" }, text("page-open-file"), input),
    html("p", { class: "note" }, text("page-open-file-note")),
  );
}

/** @param {string} title @param {string} address @param {HTMLElement} outcome */
function link(title, address, outcome) {
  const field = html("input", { readonly: true, value: address, onfocus: ({ target }) => target.select() });
  const copy = async () => {
    field.focus();
    const isCopied = await navigator.clipboard?.writeText(address).then(
      () => true,
      () => false,
    );
    outcome.textContent = text(isCopied ? "page-copied" : "page-copy-by-hand");
  };
  return html("div", { class: "field" }, html("label", {}, title, field), button(text("page-copy"), copy));
}

/** @param {import("../protocol").ExportFormat} format @param {HTMLElement} outcome */
async function download(format, outcome) {
  const reply = await game.act({ command: "export", format });
  outcome.textContent = reply.error?.message ?? "";
  if (reply.text === undefined) return;
  const subject = format === "history" ? "history" : (game.view?.deal?.replace(":", "-") ?? "game");
  const href = URL.createObjectURL(new Blob([reply.text]));
  html("a", { href, download: `yukon-${subject}${ENDINGS[format]}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export async function openSharing() {
  const { text: record } = await game.act({ command: "export", format: "record" });
  const deal = game.view?.deal;
  const [copied, saved] = [0, 1].map(() => html("p", { class: "note", role: "status" }));
  const formats = /** @type {import("../protocol").ExportFormat[]} */ (Object.keys(ENDINGS));
  const downloads = formats.map((format) => button(text(`page-export-${format}`), () => download(format, saved)));
  openSheet(
    text("page-share"),
    part(
      text("page-links"),
      deal && link(text("page-link-deal"), linkTo({ deal }), copied),
      record && link(text("page-link-game"), linkTo({ game: record }), copied),
      copied,
    ),
    part(text("page-export"), html("div", { class: "row" }, ...downloads), saved),
    part(text("page-import"), filePicker()),
  );
}

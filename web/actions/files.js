// Games out of the page and into it: links, files, the clipboard and the phone's share sheet.

import { isInLesson } from "../state.js";
import { showTyped } from "./editor.js";

/** @typedef {import("../requests.js").Page} Page */
/** @typedef {import("../protocol").ExportFormat} Format */

/** @type {Record<Format, string>} */
export const ENDINGS = { record: ".txt", board: "-board.txt", kpat: ".kpat", history: ".json" };
const PART_BYTES = 256 * 1024;
/** The engine has the same limit. Checking here saves sending a huge file first. */
const LARGEST_FILE_BYTES = 2 ** 30;
const DOWNLOAD_MS = 60_000;

/** A desktop has a share sheet too, but there people expect a file and the clipboard. */
export const hasShareSheet = () => "share" in navigator && matchMedia("(pointer: coarse)").matches;

/** @param {ShareData} data @returns {Promise<"shared" | "cancelled" | "no-sheet">} */
async function share(data) {
  if (!hasShareSheet() || navigator.canShare?.(data) === false) return "no-sheet";
  return navigator.share(data).then(
    () => "shared",
    (cause) => (cause.name === "AbortError" ? "cancelled" : "no-sheet"),
  );
}

/** @param {Page} page */
export async function openSharing(page) {
  page.update({ sheet: { name: "share" } });
  const { text: record } = await page.engine.order({ command: "export", format: "record" });
  if (page.state.sheet?.name === "share") page.update({ sheet: { name: "share", record } });
}

/**
 * @param {Page} page @param {{url?: string, text?: string}} content a link, a result with its link, or both
 * @param {HTMLInputElement | HTMLTextAreaElement} field is selected if its text cannot be copied
 */
export async function passOn(page, content, field) {
  if ((await share(content)) !== "no-sheet") return;
  const isCopied = await navigator.clipboard?.writeText([content.text, content.url].filter(Boolean).join(" ")).then(
    () => true,
    () => false,
  );
  if (!isCopied) field.select();
  page.tell(page.state.words.text(isCopied ? "page-copied" : "page-copy-by-hand"));
}

/** @param {Page} page @param {Format} format */
async function exported({ engine }, format) {
  const parts = [];
  for (let more = true; more; ) {
    /** @type {import("../protocol").Command} */
    const command =
      format === "history" ? { command: "export-part", first: !parts.length } : { command: "export", format };
    const reply = await engine.order(command);
    if (reply.text === undefined) return undefined;
    parts.push(reply.text);
    more = reply.more ?? false;
  }
  return new Blob(parts, { type: "text/plain" });
}

/** The engine hands out one backup at a time, so whoever asks meanwhile gets the same one. @param {Page} page */
function allGames(page) {
  const backup = page.state.backup ?? exported(page, "history").finally(() => page.update({ backup: undefined }));
  page.update({ backup });
  return backup;
}

/** It is true if the file was handed over. @param {Page} page @param {Format} format */
export async function saveFile(page, format) {
  if (format === "history" && page.state.backup) return false;
  const content = await (format === "history" ? allGames(page) : exported(page, format));
  if (!content) return false;
  const subject = format === "history" ? "history" : (page.state.view.deal?.replaceAll(":", "-") ?? "game");
  const name = `yukon-${subject}${ENDINGS[format]}`;
  // Android shares no JSON, and Yukon knows a file by its content.
  const outcome = await share({ files: [new File([content], name.replace(".json", ".txt"), { type: content.type })] });
  if (outcome !== "no-sheet") return outcome === "shared";
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return true;
}

/** @param {Page} page */
export async function copyGames(page) {
  const { text } = page.state.words;
  try {
    // Safari allows a copy only during the tap, so it is handed a promise of the games.
    const games = allGames(page).then((content) => content ?? Promise.reject());
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": games })]);
    page.tell(text("page-copied"));
  } catch {
    page.tell(text("page-no-clipboard"), "refusal");
  }
}

/** @param {Page} page */
export async function pasteGames(page) {
  const pasted = await navigator.clipboard?.readText().catch(() => undefined);
  if (pasted === undefined) return page.tell(page.state.words.text("page-no-clipboard"), "refusal");
  await openFile(page, new File([pasted], ""));
}

/** @param {Blob} part @returns {Promise<string | undefined>} */
function base64(part) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.error ? undefined : (String(reader.result).split(",")[1] ?? ""));
    reader.readAsDataURL(part);
  });
}

/** It is true if this is a typed table, which now waits in the editor. @param {Page} page @param {Blob} content */
export async function offerTyped(page, content) {
  const data = content.size <= PART_BYTES && (await base64(content));
  // Whatever is wrong, the command that follows says so.
  const reply = data ? await page.engine.peek({ command: "read", data }).catch(() => undefined) : undefined;
  if (!reply?.preview) return false;
  showTyped(page, reply.preview, reply.say ?? "", reply.text ?? "");
  return true;
}

/** Whoever brings their games needs no lesson. The file's warnings stay. @param {Page} page */
async function leaveLesson(page) {
  const { notices } = page.state;
  await page.engine.order({ command: "resume" });
  page.update({ notices: [...new Set([...notices, ...page.state.notices])] });
}

/** @param {Page} page @param {File} file */
export async function openFile(page, file) {
  const refuse = (/** @type {string} */ id) => page.tell(page.state.words.text(id, { name: file.name }), "refusal");
  if (page.state.isImporting) return;
  page.update({ sheet: undefined, news: undefined });
  if (file.size > LARGEST_FILE_BYTES) return refuse("fault-history-too-large");
  page.update({ isImporting: true });
  for (let start = 0, last = await offerTyped(page, file); !last; start += PART_BYTES) {
    const data = await base64(file.slice(start, start + PART_BYTES));
    if (data === undefined) refuse("page-file-unreadable");
    if (data === undefined) break;
    last = start + PART_BYTES >= file.size;
    const { ok, say } = await page.engine.order({ command: "import-part", data, first: start === 0, last });
    if (!ok) break;
    if (last && isInLesson(page.state)) await leaveLesson(page);
    if (last && say && !say.endsWith(page.state.situation.prompt?.text ?? "\n")) page.tell(say);
  }
  page.update({ isImporting: false });
}

/** @param {Page} page */
export function acceptDroppedFiles(page) {
  window.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  window.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(page, file);
  });
}

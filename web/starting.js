// The ways into a game: a new deal, a link, a file, or pasted text.

import { patiently, tell } from "./bar.js";
import { game, succeeded } from "./game.js";
import { text } from "./words.js";

/** The engine has the same limit. Checking here saves reading a huge file first. */
const LARGEST_FILE_MB = 16;

/**
 * Sends a command that may replace the game, and offers the way back to one left half played.
 * @param {import("./protocol").Command} command
 */
export async function switchGame(command, left = game.state) {
  const reply = await patiently(game.ask(command));
  if (reply.ok && left?.in_progress && reply.game?.id !== left.id) {
    const goBack = async () => succeeded(await game.act({ command: "open", game: left.id }));
    tell(reply.say ?? "", [{ label: text("page-previous-game"), run: goBack }]);
  } else if (reply.ok && command.command === "import" && reply.say) tell(reply.say);
  return reply;
}

/** @param {import("./protocol").NewGame} [source] */
export async function startGame(source = {}) {
  return succeeded(await switchGame({ command: "new", ...source }));
}

/** The game that the address asks for, if any. The address is cleaned, so that a reload resumes. */
export function takeLink() {
  const query = new URLSearchParams(`${location.search.slice(1)}&${location.hash.slice(1)}`);
  const [deal, record] = [query.get("deal"), query.get("game")];
  if (deal === null && record === null) return undefined;
  history.replaceState("linked", "", location.pathname);
  return record === null ? { deal: deal ?? "" } : { text: record };
}

/** @param {{deal: string} | {game: string}} target */
export function linkTo(target) {
  // A record goes after the #, where no server limits its length.
  return `${location.origin}${location.pathname}${"deal" in target ? "?" : "#"}${new URLSearchParams(target)}`;
}

/** @param {Blob} file @returns {Promise<string>} */
function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([file]));
  });
}

/** @param {File} file */
export async function openFile(file) {
  const refuse = (/** @type {string} */ id) => tell(text(id, { name: file.name }), [], "refusal");
  if (file.size > LARGEST_FILE_MB * 2 ** 20) return refuse("fault-too-large");
  const data = await base64(file).catch(() => undefined);
  if (data === undefined) return refuse("page-file-unreadable");
  succeeded(await switchGame({ command: "import", data }));
}

export function listenForGames() {
  window.addEventListener("hashchange", () => {
    const link = takeLink();
    if (link) startGame(link);
  });
  window.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  window.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    document.querySelector("dialog")?.close();
    openFile(file);
  });
}

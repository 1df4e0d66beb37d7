// The page's side of the protocol: the latest state, and the order in which requests go out.

import { announce, tell, warn } from "./bar.js";
import { connect } from "./engine/connection.js";
import { text } from "./words.js";

export const isStaticSite = document.documentElement.dataset.engine === "worker";
export const { send } = connect(isStaticSite);

/** @typedef {import("./protocol").Command} Command */
/** @typedef {import("./protocol").Reply} Reply */
/** @typedef {{events: import("./protocol").Event[], say?: string}} Change */

/** Tells its listeners `settings`, `change` when the position changes, and `reply`. */
class Game extends EventTarget {
  /** @type {import("./protocol").View | undefined} */
  view;
  /** @type {import("./protocol").GameState | undefined} */
  state;
  /** @type {import("./protocol").Settings | undefined} */
  settings;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #isUnsaved = false;

  /**
   * Sends a quick command after those before it, and holds back those after it.
   * @param {Command | (() => Command)} command a function is called when its turn comes
   */
  act(command) {
    const reply = this.#queue.then(() => this.#exchange(typeof command === "function" ? command() : command));
    this.#queue = reply;
    return reply;
  }

  /** Sends a command that may take thought. Play goes on meanwhile. @param {Command} command */
  ask(command) {
    return this.#queue.then(() => this.#exchange(command));
  }

  /** @param {(change: Change) => void} listener */
  onChange(listener) {
    this.addEventListener("change", (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /** @param {Command} command @returns {Promise<Reply>} */
  async #exchange(command) {
    const seen = this.state?.stamp;
    let reply;
    try {
      reply = await send({ ...command, seen });
    } catch (cause) {
      if (!this.state) throw cause;
      const message = text(isStaticSite ? "page-engine-failed" : "page-server-gone");
      return { ok: false, error: { code: "unreachable", message } };
    }
    if (reply.unsaved && !this.#isUnsaved) warn(text("page-storage-failed"));
    this.#isUnsaved = Boolean(reply.unsaved);
    // An answer about a position can arrive after the reply to the move that left it.
    const isLate = this.state?.stamp !== seen && reply.game?.stamp === seen;
    if (!isLate) this.#absorb(reply);
    passOnNotices(reply);
    return isLate && (reply.hint || reply.verdict) ? { ok: false } : reply;
  }

  /** @param {Reply} reply */
  #absorb({ settings, view, game, events = [], say }) {
    if (settings && JSON.stringify(settings) !== JSON.stringify(this.settings)) {
      this.settings = settings;
      this.dispatchEvent(new Event("settings"));
    }
    if (!view || !game) return;
    const hasChanged = game.stamp !== this.state?.stamp || events.length > 0;
    this.view = view;
    this.state = game;
    if (hasChanged) this.dispatchEvent(new CustomEvent("change", { detail: { events, say } }));
    if (hasChanged && events.length > 0 && say) announce(say);
    this.dispatchEvent(new Event("reply"));
  }
}

export const game = new Game();

/** The engine sends each notice once, so no reply may skip this. @param {Reply} reply */
export function passOnNotices({ notices = [] }) {
  for (const { code, message } of notices) (code === "caught-up" ? tell : warn)(message);
}

/** Shows why a request was refused, if it was. @param {Reply} reply */
export function succeeded({ ok, error }) {
  if (error && error.code !== "outdated") tell(error.message, [], "refusal");
  return ok;
}

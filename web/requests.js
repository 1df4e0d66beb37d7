// The page's side of the protocol: the order in which requests go out, and what a reply does to the state.

import { hasUnsavedMoves } from "./watchers/unsaved.js";
import { wordsOf } from "./words.js";

/** @typedef {import("./protocol").Command} Command */
/** @typedef {import("./protocol").Reply} Reply */
/** What every action is given. @typedef {import("./state.js").Store & {engine: Requests}} Page */

/** Commands that may take thought. Play goes on meanwhile. */
const THOUGHTFUL = [
  "new visit resume nudge hint advise plan verdict ask-verdict rewind show-me",
  "review-line calendar stats-of history-of unwon sign study grade prepare par compare",
].join(" ");
/** Commands that mean more when they are sent twice. Any other is dropped while its twin is on its way. */
const REPEATABLE = "undo redo show-next settings clock import-part";
const PATIENCE_MS = { thoughtful: 250, quick: 1000 };

const isAmong = (/** @type {string} */ names, /** @type {Command} */ { command }) => names.split(" ").includes(command);

/** What to say when the engine has stopped. @param {import("./state.js").State} state */
export function wordStop(state) {
  if (hasUnsavedMoves(state)) return state.words.text("page-stopped-unsaved");
  return state.words.text(state.isStaticSite ? "page-engine-failed" : "page-server-gone");
}

export class Requests {
  #store;
  #send;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** How many quick commands have gone out. */
  #turns = 0;
  /** @type {Set<string>} */
  #onTheirWay = new Set();

  /** @param {import("./state.js").Store} store @param {(request: import("./protocol").Request) => Promise<Reply>} send */
  constructor(store, send) {
    this.#store = store;
    this.#send = send;
  }

  /**
   * Does what the player asked. It says so if that takes a while, and says why if it is refused.
   * @param {Command} command
   */
  order(command) {
    const { game, settings } = this.#store.state;
    const about = isAmong("nudge verdict ask-verdict", command) ? game?.stamp : settings?.difficulty;
    const name = `${JSON.stringify(command)} ${about}`;
    if (isAmong(REPEATABLE, command)) return this.#attend(this.quietly(command), PATIENCE_MS.quick);
    const patience = PATIENCE_MS[isAmong(THOUGHTFUL, command) ? "thoughtful" : "quick"];
    return this.#once(name, () => this.#attend(this.quietly(command), patience));
  }

  /**
   * Like `order`, for a command about a card that is chosen only when its turn comes.
   * @param {string} card @param {() => Command} choose
   */
  orderFor(card, choose) {
    return this.#once(card, () => this.#attend(this.inTurn(choose), PATIENCE_MS.quick));
  }

  /** Sends a command with no word to the player. @param {Command} command */
  quietly(command) {
    if (!isAmong(THOUGHTFUL, command)) return this.inTurn(() => command);
    return this.#queue.then(() => this.#exchange(command));
  }

  /**
   * Waits for the quick commands before it, and holds back those after it.
   * @param {() => Command | undefined} choose @param {(reply: Reply) => void} [take] runs before the next is chosen
   * @returns {Promise<Reply>}
   */
  inTurn(choose, take) {
    const answer = this.#queue.then(async () => {
      const command = choose();
      if (!command) return { ok: false };
      this.#turns++;
      const reply = await this.#exchange(command);
      take?.(reply);
      return reply;
    });
    this.#queue = answer.catch(() => {});
    return answer;
  }

  /** Sends a command, and takes neither the game nor the situation from its reply. @param {Command} command */
  async peek(command) {
    const reply = await this.#post(command, this.#store.state.game);
    this.#passOnNotices(reply, false);
    return reply;
  }

  /** Fetches the page's text, and the settings that chose its language. */
  async learnWords() {
    const { words, settings, error } = await this.peek({ command: "words" });
    if (!words || !settings) throw new Error(error?.message, { cause: error?.code });
    this.#store.update({ words: wordsOf(words), settings, news: undefined });
  }

  /** @param {string} name @param {() => Promise<Reply>} start @returns {Promise<Reply>} */
  async #once(name, start) {
    if (this.#onTheirWay.has(name)) return { ok: false };
    this.#onTheirWay.add(name);
    return start().finally(() => this.#onTheirWay.delete(name));
  }

  /** @param {Promise<Reply>} answer @param {number} patience */
  async #attend(answer, patience) {
    const store = this.#store;
    let isSlow = false;
    const timer = setTimeout(() => {
      isSlow = true;
      store.update({ thoughts: store.state.thoughts + 1 });
    }, patience);
    const reply = await answer.finally(() => clearTimeout(timer));
    if (isSlow) store.update({ thoughts: store.state.thoughts - 1 });
    const { code = "outdated", message = "" } = reply.error ?? {};
    if (code !== "outdated" && code !== "unknown-card") store.tell(message, "refusal");
    return reply;
  }

  /** @param {Command} command @param {import("./protocol").GameState} [seen] */
  #post(command, seen) {
    const now = new Date();
    const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime();
    const here = { utc_offset: -now.getTimezoneOffset(), midnight, locale: navigator.languages.join() };
    return this.#send({ ...command, ...here, seen: seen?.keepsake ?? seen?.stamp });
  }

  /** @param {Command} command @returns {Promise<Reply>} */
  async #exchange(command) {
    const { state } = this.#store;
    const turn = this.#turns;
    let reply;
    try {
      reply = await this.#post(command, state.game);
      if (reply.settings && reply.settings.language !== this.#store.state.settings.language) await this.learnWords();
    } catch (cause) {
      if (!state.game) throw cause;
      return { ok: false, error: { code: "unreachable", message: wordStop(state) } };
    }
    // A thought can come back after a later move, about a position that the player has left.
    const isOvertaken = turn !== this.#turns;
    const isLate = isOvertaken && !reply.events?.length && reply.game?.stamp !== this.#store.state.game?.stamp;
    if (!isLate) this.#absorb(reply);
    this.#passOnNotices(reply, !isOvertaken);
    return isOvertaken && reply.error?.code === "stale" ? { ok: false } : reply;
  }

  /** @param {Reply} reply */
  #absorb({ settings, view, game, situation, events = [], say }) {
    const store = this.#store;
    const { state } = store;
    const isSame = (/** @type {unknown} */ a, /** @type {unknown} */ b) => JSON.stringify(a) === JSON.stringify(b);
    if (settings && !isSame(settings, state.settings)) store.update({ settings });
    if (!view || !game || !situation) return;
    store.update({ game, situation, time: game.time, toldAt: performance.now() });
    if (events.length === 0 && isSame(view, state.view) && game.id === state.game.id) return;
    const hand = { held: undefined, dropped: undefined, refused: undefined };
    store.update({ view, events, ...hand, news: undefined, reviewing: undefined, afterWin: undefined });
    if (state.game && game.id !== state.game.id) store.update({ gesture: [], notices: [] });
    if (events.some(({ kind }) => kind === "moved" || kind === "went-home")) store.update({ notices: [] });
    if (events.length > 0 && say) store.announce(say);
  }

  /** The engine sends each notice once, so no reply may skip this. @param {Reply} reply @param {boolean} isInStep */
  #passOnNotices({ notices = [], situation }, isInStep) {
    const store = this.#store;
    for (const { code, message } of notices) {
      if (code === "caught-up" || code === "saving-again") {
        if (isInStep && store.state.game) store.tell(message);
      } else if (!(code === "cannot-save" && situation?.warning) && !store.state.notices.includes(message)) {
        store.update({ notices: [...store.state.notices, message] });
      }
    }
  }
}

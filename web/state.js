// All that the page knows. It is replaced, never changed in place, and the screen is drawn from it.

/** @typedef {import("./protocol").Settings} Settings */
/** @typedef {import("./protocol").View} View */
/** @typedef {import("./protocol").PastGame} PastGame */

/**
 * What the engine last said.
 * @typedef {object} Told
 * @property {import("./words.js").Words} words
 * @property {Settings} settings
 * @property {View} view
 * @property {import("./protocol").GameState} game
 * @property {import("./protocol").Situation} situation
 * @property {import("./protocol").Event[]} events what led to the view
 * @property {number} toldAt by `performance.now()`
 */
/**
 * What the player is doing with the cards.
 * @typedef {object} Hand
 * @property {import("./input/gesture.js").Gesture} gesture
 * @property {import("./table/columns.js").Cursor} cursor
 * @property {string} [held] the card that waits to be put somewhere
 * @property {{card: string, corner: import("./table/motion.js").Point}} [dropped] until the engine answers
 * @property {{card: string}} [refused] a card that could not move, whose hosts stay lit
 * @property {object} [wantsFocus] a new object asks for the focus to go to the cursor
 */
/**
 * What is said besides the situation.
 * @typedef {object} Voice
 * @property {{text: string, tone?: string}} [news] a passing message
 * @property {string[]} notices from the engine, until the next move or game
 * @property {{key: number, text: string}[]} announcements the latest, for a screen reader
 * @property {number} thoughts how many answers the player is being kept waiting for
 * @property {boolean} [isImporting]
 * @property {Promise<Blob | undefined>} [backup] all the games, while they are being gathered
 * @property {string} time on the clock
 * @property {{day: import("./protocol").CalendarDay, streak: number}} [today] today's daily
 * @property {string} [afterWin] the tally that goes with a win
 */
/**
 * The device, and the way to the engine.
 * @typedef {object} Surroundings
 * @property {boolean} isStaticSite
 * @property {boolean} prefersDark
 * @property {boolean} prefersStill
 * @property {boolean} [isZoomed]
 * @property {boolean} [hasKeys] whether a key has been pressed, outside a text field
 * @property {"ok" | "frozen" | "stopped"} condition
 * @property {"may-be-cleared" | "starts-empty"} [storageRisk]
 * @property {import("./editor/keeping.js").RealTable} [realTable] what this device keeps of a game with real cards
 * @property {() => void} [takeUpdate] once a new version is downloaded
 * @property {() => unknown} [install] once the browser offers to install the site
 */
/** @typedef {{games: PastGame[], hasMore: boolean, givingUp?: string}} GameList */
/**
 * The open dialog, with what it holds.
 * @typedef {{name: "menu" | "settings" | "install"}
 *   | {name: "help", rules?: string}
 *   | {name: "new", rules: string, difficulty: Settings["difficulty"], deal: string, text: string,
 *      found?: import("./protocol").Offer}
 *   | {name: "calendar", calendar: import("./protocol").Calendar}
 *   | {name: "share", record?: string}
 *   | {name: "lines", lines: import("./protocol").Line[], hasMore: boolean}
 *   | {name: "puzzles", progress: import("./protocol").PuzzleProgress}
 *   | {name: "course", course: import("./protocol").Course}
 *   | {name: "unfinished"} & GameList
 *   | {name: "statistics", stats: import("./protocol").Statistics} & GameList
 *   | {name: "handover"} & import("./protocol").Handover
 *   | import("./actions/challenge.js").Challenging
 *   | import("./actions/editor.js").Editing
 *   | import("./panels/card-choice.js").Asking} Sheet
 */
/**
 * @typedef {object} Reviewing
 * @property {string} [game] unless it is the one in play
 * @property {Sheet} [list] the list of games that it was chosen from
 * @property {import("./protocol").Review} review
 * @property {View} preview
 * @property {import("./protocol").Slide} cursor
 * @property {string[][]} [faceDown] the preview's face-down cards, once it is face up
 * @property {boolean} [isListing] whether the list of moments takes the place of the words
 * @property {number} [wanted] the move that the slider is at, until the preview has followed
 */
/** @typedef {{sheet?: Sheet, reviewing?: Reviewing, askedSettings: Partial<Settings>}} Panels */
/** @typedef {Told & Hand & Voice & Surroundings & Panels} State */

const KEPT_ANNOUNCEMENTS = 4;

/** @param {Partial<State>} state */
export const isInLesson = ({ situation }) => Boolean(situation?.puzzle?.is_lesson);

/** The cards on the screen. @param {State} state */
export const shownView = ({ reviewing, view }) => reviewing?.preview ?? view;

/** A review's cards are only to look at, unless the player is trying a better move. @param {State} state */
export const mayTouchCards = ({ reviewing }) => !reviewing || reviewing.cursor.attempt !== null;

export class Store {
  /** @type {((state: State, before: Partial<State>) => void)[]} */
  #watchers = [];
  #isDue = false;
  /** @type {Partial<State>} */
  #shown = {};

  /** What the engine tells is missing until the first game is open, and nothing watches before that. */
  state = /** @type {State} */ (
    /** @type {Omit<State, keyof Told>} */ ({
      gesture: [],
      cursor: { column: 1, depth: Infinity },
      notices: [],
      announcements: [],
      thoughts: 0,
      time: "",
      isStaticSite: false,
      prefersDark: false,
      prefersStill: false,
      condition: "ok",
      askedSettings: {},
    })
  );

  /** Watchers hear of several changes at once, and always before the next input. @param {Partial<State>} change */
  update(change) {
    this.state = { ...this.state, ...change };
    if (this.#isDue || this.#watchers.length === 0) return;
    this.#isDue = true;
    queueMicrotask(() => {
      const [state, before] = [this.state, this.#shown];
      [this.#isDue, this.#shown] = [false, state];
      for (const watcher of this.#watchers) watcher(state, before);
    });
  }

  /** @param {(state: State, before: Partial<State>) => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
    this.update({});
  }

  /** Says something to a screen reader alone. @param {string} sentence */
  announce(sentence) {
    const { announcements, words } = this.state;
    const latest = { key: (announcements.at(-1)?.key ?? 0) + 1, text: words.spoken(sentence) };
    this.update({ announcements: [...announcements, latest].slice(-KEPT_ANNOUNCEMENTS) });
  }

  /** Says something in passing. @param {string} text @param {string} [tone] */
  tell(text, tone) {
    this.update({ news: { text, tone } });
    this.announce(text);
  }
}

// What belongs to this tab: its address, and the game that it keeps through a reload, Back and an update.

const KEY = "yukon-session";
const TIME_KEY = "yukon-time";
const SERVER_KEY = "yukon-key";
const NEWCOMER_KEY = "yukon-newcomer";

/** The key of `yukon web`, if the address has one. It is taken out, so that a copied address is safe to share. */
export function takeServerKey() {
  const address = new URL(location.href);
  const key = address.searchParams.get("key");
  if (key === null) return null;
  address.searchParams.delete("key");
  history.replaceState(history.state, "", address);
  // Not every character may go in a header.
  return encodeURIComponent(key.trim());
}

/** It is not a cookie, since those go to every port of this computer, whoever listens there. */
export function keptServerKey() {
  try {
    return localStorage.getItem(SERVER_KEY);
  } catch {
    return null;
  }
}

/** @param {string} key */
export function keepServerKey(key) {
  try {
    localStorage.setItem(SERVER_KEY, key);
  } catch {
    // Without storage, the key lasts until the page is left.
  }
}

/** The game that the address asks for, if any. The address is cleaned, so that a reload asks for nothing. */
export function takeLink() {
  const query = new URLSearchParams(`${location.search.slice(1)}&${location.hash.slice(1)}`);
  // The engine reads these itself.
  const carried = ["challenge", "continue"].find((key) => query.has(key));
  const lesson = query
    .get("learn")
    ?.replace(/^(?:(yukon|russian|alaska)(?::|$))?/i, (_, game) => (game ? `${game}:learn:` : "learn:"));
  const [deal, record] = [
    lesson ?? query.get("deal"),
    carried ? `${carried}=${query.get(carried)}` : query.get("game"),
  ];
  if (deal === null && record === null) return undefined;
  history.replaceState(null, "", location.pathname);
  return record === null ? { deal: deal ?? "" } : { text: record };
}

export const siteAddress = () => location.origin + location.pathname;

/** @param {{deal: string} | {game: string}} target */
export function linkTo(target) {
  // A record goes after the #, where no server limits its length.
  const query = String(new URLSearchParams(target));
  return siteAddress() + ("deal" in target ? `?${query.replaceAll("%3A", ":")}` : `#${query}`);
}

/** What opens this game again: its id, or all of a puzzle's attempt. @param {import("./protocol").GameState} game */
export const keyTo = (game) => game.keepsake ?? game.id;

/** Each step of Back has its own game. A new step starts with the tab's latest. @returns {string | undefined} */
export function gameOfTab() {
  try {
    return history.state?.game ?? sessionStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} game */
export function keepInTab(game) {
  try {
    // Safari allows only so many of these a minute.
    if (history.state?.game !== game) history.replaceState({ ...history.state, game }, "");
    sessionStorage.setItem(KEY, game);
  } catch {
    // A browser that forbids storage still has the history's state.
  }
}

/** The playing time when this tab's last page went. @returns {{game: string, ms: number, isPaused?: boolean} | undefined} */
export function timeOfTab() {
  try {
    const time = JSON.parse(sessionStorage.getItem(TIME_KEY) ?? "null");
    return time?.ms > 0 || time?.isPaused ? time : undefined;
  } catch {
    return undefined;
  }
}

/** @param {{game: string, ms: number, isPaused: boolean}} time */
export function keepTimeInTab(time) {
  try {
    sessionStorage.setItem(TIME_KEY, JSON.stringify(time));
  } catch {
    // Without storage, the time since the last move is lost.
  }
}

/** Whether this tab's first page was opened by a link, for someone who had never played. */
export function isNewcomer() {
  try {
    return sessionStorage.getItem(NEWCOMER_KEY) === "true";
  } catch {
    return false;
  }
}

/** Only the first page of a tab decides. @param {boolean} isNew */
export function noteNewcomer(isNew) {
  try {
    if (sessionStorage.getItem(NEWCOMER_KEY) === null) sessionStorage.setItem(NEWCOMER_KEY, String(isNew));
  } catch {
    // Without storage, the lesson is still in the help.
  }
}

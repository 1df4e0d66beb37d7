// On the static site: asks the browser to keep the games, and finds out when they are at risk.

/** A game this long would be missed. */
const MOVES_WORTH_KEEPING = 10;

/** An iPhone keeps an app's storage apart from Safari's, and for good. */
export const isHomeScreenApp = () => Reflect.get(navigator, "standalone") === true;

/** @param {import("../requests.js").Page} page */
export async function keepGamesSafe(page) {
  window.addEventListener("appinstalled", () => page.update({ install: undefined, storageRisk: undefined }));
  const hasGames = async () =>
    Boolean((await page.engine.peek({ command: "history", limit: 1 }).catch(() => {}))?.history?.length);
  if (isHomeScreenApp()) {
    if (!(await hasGames())) page.update({ storageRisk: "starts-empty" });
    return void navigator.storage?.persist?.().catch(() => {});
  }

  // Firefox asks the player, so nothing is asked before there is something to lose.
  let hasAsked = false;
  const ask = async () => {
    if (hasAsked) return;
    hasAsked = true;
    const isKept = await navigator.storage?.persist?.().catch(() => false);
    if (!isKept) page.update({ storageRisk: "may-be-cleared" });
  };
  page.watch((state) => {
    const { view, events } = state;
    const hasPlayed = events.some(({ kind }) => kind === "moved" || kind === "went-home");
    if (hasPlayed && (view.moves >= MOVES_WORTH_KEEPING || view.status === "won")) ask();
  });
  if (await hasGames()) ask();
}

/** Keeps the browser's offer to install the site, which comes early and once. @param {import("../state.js").Store} store */
export function awaitInstallOffer(store) {
  window.addEventListener("beforeinstallprompt", (event) => {
    const install = () => {
      store.update({ install: undefined });
      return Reflect.get(event, "prompt").call(event);
    };
    store.update({ install });
  });
}

// On the static site: installs the service worker, and offers a new version once it is downloaded.

/** @param {import("./requests.js").Page} page */
export async function goOffline(page) {
  const registration = await register();
  if (!registration) return;
  const refill = async () => (await navigator.serviceWorker.ready).active?.postMessage(page.state.words.language);
  refill();
  page.watch(({ words }, before) => words !== before.words && refill());
  // An installed app may stay open for days, while another app clears the caches.
  document.addEventListener("visibilitychange", refill);
  const takeOver = () => {
    // Another tab may have let the new version in already.
    const { waiting } = registration;
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => location.reload(), { once: true });
    waiting.postMessage("take-over");
  };
  const offerUpdate = () => registration.waiting && registration.active && page.update({ takeUpdate: takeOver });
  const watch = () => registration.installing?.addEventListener("statechange", offerUpdate);
  registration.addEventListener("updatefound", watch);
  watch();
  offerUpdate();
}

/** Without HTTPS, or with storage forbidden, there is no service worker, and the game works online. */
async function register() {
  try {
    return await navigator.serviceWorker.register("service-worker.js");
  } catch {
    return undefined;
  }
}

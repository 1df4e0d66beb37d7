// On the static site: installs the service worker, and offers a new version once it is downloaded.

import { warn } from "./bar.js";
import { game } from "./game.js";
import { text } from "./words.js";

export async function goOffline() {
  // Without HTTPS, or with storage forbidden, there is no service worker, and the game works online.
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
  if (!registration) return;
  const update = async () => {
    // This waits its turn, so every earlier move has been saved when it returns.
    await game.act({ command: "clock", running: false });
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take-over");
  };
  const offerUpdate = () => {
    if (registration.waiting && registration.active)
      warn(text("page-update-ready"), { label: text("page-update"), run: update });
  };
  const watch = () => registration.installing?.addEventListener("statechange", offerUpdate);
  registration.addEventListener("updatefound", watch);
  watch();
  offerUpdate();
}

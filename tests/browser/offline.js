// Looks at the static site's offline copy.

import { expect } from "@playwright/test";

export const isOfflineReady = (page) =>
  expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistration("./"))?.active?.state))
    .toBe("activated");

/** Has the browser look for a new version now. It is true if one was found and installed. */
export const checkForUpdate = (page) =>
  page.evaluate(async () => {
    const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
    while (installing?.state === "installing") await new Promise((resolve) => setTimeout(resolve, 20));
    return (installing ?? waiting)?.state === "installed";
  });

export async function playsOffline(player, host) {
  host.stop();
  await player.visit("?deal=2");
  await player.press("Can I win?");
  await player.press("Peek");
  await expect(player.message).toContainText("you can still win");
}

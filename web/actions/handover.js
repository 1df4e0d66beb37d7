// Taking the game in play to another device.

import { siteAddress } from "../tab.js";

/** @param {import("../requests.js").Page} page */
export async function openHandover(page) {
  const { handover } = await page.engine.order({ command: "hand-over", address: siteAddress() });
  if (handover) page.update({ sheet: { name: "handover", ...handover } });
}

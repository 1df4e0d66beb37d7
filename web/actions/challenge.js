// Sending a game to a friend, and setting it beside theirs.

import { siteAddress } from "../tab.js";

/** @typedef {import("../requests.js").Page} Page */
/**
 * @typedef {object} Challenging
 * @property {"challenge"} name
 * @property {string} game its id
 * @property {string} [typed] the player's name, once they have changed it
 * @property {import("../protocol").Challenge} [challenge]
 * @property {import("../protocol").Comparison} [comparison]
 */

/** @param {Page} page @param {string} game @param {Partial<Challenging>} change */
function fill(page, game, change) {
  const { sheet } = page.state;
  if (sheet?.name === "challenge" && sheet.game === game) page.update({ sheet: { ...sheet, ...change } });
}

/** @param {Page} page */
export async function openChallenge(page) {
  const { id: game, can_challenge, is_challenged } = page.state.game;
  const asking = /** @type {const} */ ({ command: "challenge", game, address: siteAddress() });
  const { challenge } = can_challenge || !is_challenged ? await page.engine.order(asking) : {};
  if (!challenge && !is_challenged) return;
  page.update({ sheet: { name: "challenge", game, challenge } });
  if (!is_challenged) return;
  const { comparison } = await page.engine.quietly({ command: "compare", game });
  fill(page, game, { comparison });
}

/** @param {Page} page @param {import("../protocol").Command} giveUp */
export async function giveUpAndCompare(page, giveUp) {
  if ((await page.engine.order(giveUp)).ok) await openChallenge(page);
}

/** The link is made as the name is typed, since Safari lets a page copy only during a tap. @param {Page} page @param {string} game @param {string} typed */
export async function signChallenge(page, game, typed) {
  fill(page, game, { typed });
  const signing = () => /** @type {const} */ ({ command: "challenge", game, name: typed, address: siteAddress() });
  await page.engine.inTurn(signing, ({ challenge }) => challenge && fill(page, game, { challenge }));
}

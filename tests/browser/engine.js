// Asks the engine directly, as one more tab would.

import { expect } from "@playwright/test";

/** Runs in the page. */
async function inTurn(requests) {
  const worker =
    document.documentElement.dataset.engine === "worker" && new Worker("engine/worker.js", { type: "module" });
  const ask = async (line, ticket) => {
    const headers = { authorization: `Bearer ${localStorage.getItem("yukon-key")}` };
    if (!worker) return (await fetch("api", { method: "POST", headers, body: line })).json();
    worker.postMessage({ ticket, line });
    return new Promise((resolve) =>
      worker.addEventListener("message", ({ data }) => resolve(data.reply), { once: true }),
    );
  };
  const replies = [];
  for (const request of requests) replies.push(await ask(JSON.stringify(request), replies.length));
  if (worker) worker.terminate();
  return JSON.stringify(replies);
}

export const askEngine = async ({ page }, ...requests) => JSON.parse(await page.evaluate(inTurn, requests));

/** Each game's deal, state and number of moves. */
export async function storedGames(player) {
  const [{ history, notices = [] }] = await askEngine(player, { command: "history" });
  expect(notices).toEqual([]);
  return history.map(({ deal, state, moves }) => `${deal} ${state} ${moves}`).sort();
}

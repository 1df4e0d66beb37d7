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

/** What a player has, in the terms that the protocol's page promises to keep. */
export async function possessions(player) {
  const games = ["yukon", "russian", "alaska"];
  const [{ history, notices = [] }] = await askEngine(player, { command: "history" });
  expect(notices).toEqual([]);
  const askEach = (command, field, values, more) =>
    askEngine(player, ...values.map((value) => ({ command, [field]: value, ...more })));
  const ids = history.map(({ id }) => id);
  const [boards, lines] = [
    await askEach("export", "game", ids, { format: "board" }),
    await askEach("lines", "game", ids),
  ];
  const [totals, puzzles] = [await askEach("stats-of", "rules", games), await askEach("puzzles", "rules", games)];
  return {
    games: history.map(({ id, deal, daily, state, moves, helped }, i) => ({
      ...{ id, deal, daily, state, moves, helped },
      board: boards[i].text,
      lines: lines[i].lines.map(({ moves }) => moves.join(" ")).sort(),
    })),
    totals: totals.map(({ stats: { played, won, won_without_help } }) => ({ played, won, won_without_help })),
    ratings: puzzles.map(({ puzzles }) => puzzles.ratings),
  };
}

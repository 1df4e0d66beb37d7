// One transcript, three ways to the engine.

import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { saveFile, WIN } from "./games.js";
import { startProgram } from "./hosts.js";

const move = (move) => ({ command: "move", move });
const plain = (...commands) => commands.map((command) => ({ command }));

const TRANSCRIPT = [
  { command: "new", deal: "1" },
  move("8D-6H"),
  move("nonsense"),
  ...WIN.slice(0, 20).map(move),
  ...plain("undo", "redo", "view", "hint", "verdict", "solution", "rewind", "review", "no-such-command"),
  { command: "export", format: "record" },
  ...WIN.slice(20).map(move),
  { command: "new", deal: "pysol:12345678901234567890" },
  { command: "new", deal: "daily:2026-12-25" },
  { command: "import", data: readFileSync(saveFile("yukon-1-midgame.kpat"), "base64") },
  { command: "words" },
];

/** Without what depends on the clock. */
function timeless({ game, unsaved: _, say, ...reply }) {
  const { can_undo, can_redo, in_progress, helped } = game ?? {};
  return { ...reply, say: say?.replace(/\d+:\d\d/, ""), can_undo, can_redo, in_progress, helped };
}

async function throughWorker(requests) {
  const worker = new Worker("engine/worker.js", { type: "module" });
  const replies = [];
  for (const [ticket, request] of requests.entries()) {
    worker.postMessage({ ticket, line: JSON.stringify(request), languages: "en" });
    const { data } = await new Promise((resolve) => worker.addEventListener("message", resolve, { once: true }));
    replies.push(data.reply);
  }
  return JSON.stringify(replies);
}

async function overHttp(requests) {
  const replies = [];
  for (const request of requests)
    replies.push(await (await fetch("api", { method: "POST", body: JSON.stringify(request) })).json());
  return JSON.stringify(replies);
}

test("the page's engine replies as `yukon engine` does", async ({ player, page }, { project }) => {
  const program = await startProgram();
  const lines = program.run(["engine"], TRANSCRIPT.map((request) => `${JSON.stringify(request)}\n`).join(""));
  await program.stop();
  const expected = lines.trim().split("\n").map(JSON.parse);
  expect(expected.filter((reply) => !reply.ok)).toHaveLength(3);

  await player.visit();
  const replies = await page.evaluate(project.name === "site" ? throughWorker : overHttp, TRANSCRIPT);
  expect(JSON.parse(replies).map(timeless)).toEqual(expected.map(timeless));
});

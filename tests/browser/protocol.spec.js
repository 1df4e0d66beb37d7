// One transcript, three ways to the engine.

import { readFileSync } from "node:fs";
import { askEngine } from "./engine.js";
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
  // Each game has its own weights and forecast, which WebAssembly must work out to the same bits.
  ...["2", "russian:2", "alaska:2"].flatMap((deal) => [{ command: "new", deal }, { command: "hint" }]),
  { command: "new", deal: "pysol:12345678901234567890" },
  { command: "new", deal: "daily:2026-12-25" },
  { command: "import", data: readFileSync(saveFile("yukon-1-midgame.kpat"), "base64") },
  { command: "words" },
];

/** Without what depends on the clock: playing times, and the ids of games. */
function timeless({ game, ...reply }) {
  const { can_undo, can_redo, in_progress, helped } = game ?? {};
  const text = JSON.stringify({ ...reply, can_undo, can_redo, in_progress, helped });
  return JSON.parse(text.replace(/"key":"[^"]*"/g, '"key":""').replace(/\d+:\d\d\b|\d{13}-\d+/g, ""));
}

test("the page's engine replies as `yukon engine` does", async ({ player }) => {
  const program = await startProgram();
  const lines = program.run(["engine"], TRANSCRIPT.map((request) => `${JSON.stringify(request)}\n`).join(""));
  await program.stop();
  const expected = lines.trim().split("\n").map(JSON.parse);
  expect(expected.filter((reply) => !reply.ok)).toHaveLength(3);

  await player.visit();
  const replies = await askEngine(player, ...TRANSCRIPT);
  expect(replies.map(timeless)).toEqual(expected.map(timeless));
});

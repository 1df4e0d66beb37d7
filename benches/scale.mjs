// Measures the program and the static site with many stored games: `node benches/scale.mjs [GAMES]...`.
// Run `cargo build --release` and scripts/build-site first. Memory is read from /proc, so it needs Linux.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readdirSync, readFileSync, rmSync, statSync, writeSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { storeInBrowser } from "../tests/browser/database.js";
import { launchOptions, programIn, startFileHost, startProgram } from "../tests/browser/hosts.js";
import { Player } from "../tests/browser/player.js";

const PROGRAM = programIn("release");
const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [10_000, 100_000];
const DEALS = 1000;
const RUNS = 9;

const median = (values) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1]);

async function timed(act) {
  const start = performance.now();
  await act();
  return performance.now() - start;
}

async function medianOf(measure) {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await measure(run));
  return median(times);
}

const solved = execFileSync(PROGRAM, ["solve", `1..${DEALS}`, "--json"], { encoding: "utf8", maxBuffer: 2 ** 30 });
const wins = solved
  .trim()
  .split("\n")
  .map(JSON.parse)
  .filter(({ verdict }) => verdict === "winnable");

/** A history in format 1, which every release reads. Two games in three are won; the rest stop after 30 moves. */
function writeHistory(path, count) {
  const file = openSync(path, "w");
  writeSync(file, '{"version":1,"games":{');
  for (let i = 0; i < count; i++) {
    const { deal, moves } = wins[i % wins.length];
    const at = Date.UTC(2015, 0) + i * 3_000_000;
    const win = i % 3 ? { at, moves: moves.join(" "), elapsed_ms: 200_000 + i, helped: false } : null;
    const facts = { revision: 1, played_at: at, elapsed_ms: 200_000 + i, begun: true, help: [], win };
    const game = { deal, turns: win ? moves : moves.slice(0, 30), undone: 0, facts };
    writeSync(file, `${i ? "," : ""}"${at}-000001":${JSON.stringify(game)}`);
  }
  writeSync(file, '},"kpat":{"played":0,"won":0,"best_streak":0,"fewest_moves":null}}\n');
  closeSync(file);
}

/** Runs a subcommand, and describes its time and its peak memory. */
async function cost(host, args, output = "ignore") {
  let peak = 0;
  const env = { ...process.env, YUKON_HOME: host.home };
  const child = spawn(PROGRAM, args, { env, stdio: ["ignore", output, "inherit"] });
  const watch = setInterval(() => {
    peak = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1] ?? peak);
  }, 5);
  const time = await timed(() => once(child, "exit"));
  clearInterval(watch);
  if (child.exitCode !== 0) throw new Error(`yukon ${args.join(" ")} failed`);
  return `${(time / 1000).toFixed(1)} s, ${Math.round(peak / 1000)} MB`;
}

async function commands(host, count) {
  const history = join(host.home, "history");
  writeHistory(history, count);
  console.log(`  yukon import: ${await cost(host, ["import", history])}`);
  const exported = await cost(host, ["export", "--format", "history"], openSync(history, "w"));
  console.log(`  yukon export: ${exported}, a file of ${Math.round(statSync(history).size / 1e6)} MB`);
  rmSync(history);
  const { played, unfinished } = JSON.parse(host.run(["stats", "--json"]));
  if (played + unfinished < count) throw new Error(`only ${played + unfinished} games came in`);
  for (const command of ["stats", "history"])
    console.log(`  yukon ${command}: ${await medianOf(() => timed(() => host.run([command])))} ms`);
}

async function server(host) {
  const ask = async (request) => {
    const reply = await host.ask(request);
    if (!reply.ok) throw new Error(reply.error.message);
  };
  let moves = 0;
  const play = () => ask({ command: moves++ % 2 ? "redo" : "undo" });
  await ask({ command: "new", deal: "1" });
  await ask({ command: "move", move: "5C-6H" });
  const alone = await medianOf(() => timed(play));
  rmSync(join(host.home, "index.json"), { force: true });
  let first;
  const counting = timed(() => ask({ command: "stats" })).then((time) => (first = time));
  const beside = [];
  while (first === undefined) beside.push(await timed(play));
  console.log(`  yukon web, statistics with no cache: ${Math.round(await counting)} ms`);
  const slowest = Math.round(Math.max(...beside));
  console.log(`  yukon web, a move: ${alone} ms, or ${median(beside)} ms meanwhile (the slowest ${slowest} ms)`);
  for (const command of ["stats", "history"]) {
    const time = await medianOf(() => play().then(() => timed(() => ask({ command }))));
    console.log(`  yukon web, ${command} after a move: ${time} ms`);
  }
}

/** Runs in the page: how long each request takes a Worker of its own. */
async function timeRequests(commands) {
  const worker = new Worker("engine/worker.js", { type: "module" });
  const times = [];
  for (const [ticket, command] of commands.entries()) {
    const start = performance.now();
    worker.postMessage({ ticket, line: JSON.stringify({ command }) });
    await new Promise((resolve) => worker.addEventListener("message", resolve, { once: true }));
    times.push(performance.now() - start);
  }
  worker.terminate();
  return times;
}

async function site(home) {
  const host = await startFileHost();
  const context = await chromium.launchPersistentContext(join(home, "browser"), launchOptions);
  const page = await context.newPage();
  const player = new Player(page, host.address);
  const games = readdirSync(join(home, "games")).map((file) => `games/${file}`);
  const names = [...readdirSync(home).filter((name) => name.endsWith(".json")), ...games];
  for (let i = 0; i < names.length; i += 2000) {
    const record = (name) => ({ name, content: readFileSync(join(home, name), "utf8"), revision: 1 });
    await storeInBrowser(player, names.slice(i, i + 2000).map(record));
  }
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector("[data-card]")) window.playableAt ??= performance.now();
    }).observe(document, { childList: true, subtree: true });
  });
  await player.visit("");
  const [, first] = await page.evaluate(timeRequests, ["view", "stats"]);
  console.log(`  the site, statistics with no cache: ${Math.round(first)} ms`);
  const playable = (link) => player.visit(link).then(() => page.evaluate(() => window.playableAt));
  const [resumed, linked] = [await medianOf(() => playable("")), await medianOf((run) => playable(`?deal=${run + 2}`))];
  console.log(`  the site, playable: ${resumed} ms, or ${linked} ms by a link`);
  for (const command of ["stats", "history"]) {
    const [, opening, ...later] = await page.evaluate(timeRequests, ["view", ...Array(RUNS + 1).fill(command)]);
    console.log(`  the site, ${command}: ${median(later)} ms, or ${Math.round(opening)} ms the first time in a visit`);
  }
  await context.close();
  host.stop();
}

for (const count of SIZES) {
  console.log(`${count} games (medians of ${RUNS})`);
  const host = await startProgram(PROGRAM);
  try {
    await commands(host, count);
    await server(host);
    await site(host.home);
  } finally {
    await host.stop();
  }
}

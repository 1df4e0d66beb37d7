// Help during a game: a hint, the solver's verdict, a way back, and a winning line played out.

import { hush, patiently, tell } from "./bar.js";
import { game, succeeded } from "./game.js";
import { hand } from "./hand.js";
import { light, lightMove } from "./table/highlights.js";
import { pointAt } from "./table/keyboard.js";
import { printed, text } from "./words.js";

const SHOWING_PACE_MS = 800;

/** @param {string} move */
function advise(move) {
  hand.advised = move;
  lightMove(move);
  pointAt(move.slice(0, 2));
}

export async function hint() {
  stopShowing();
  const reply = await patiently(game.ask({ command: "hint" }));
  if (!succeeded(reply) || !reply.hint) return;
  const { move, reason } = reply.hint;
  if (!move) return tell(reason, game.state?.can_undo ? [wayBack()] : []);
  advise(move);
  tell(reply.say ?? reason, [{ label: text("page-play-it"), run: () => hand.play(move), isMain: true }]);
}

const wayBack = () => ({ label: text("page-rewind"), run: rewind, isMain: true });

/** @param {import("./protocol").Reply} reply */
function tellVerdict({ verdict, say = "" }) {
  if (verdict === "winnable") tell(say, [{ label: text("page-show-me"), run: showMe }], verdict);
  else tell(say, verdict === "unwinnable" && game.state?.can_undo ? [wayBack()] : [], verdict);
}

export async function verdict() {
  stopShowing();
  const reply = await patiently(game.ask({ command: "verdict" }));
  if (succeeded(reply)) tellVerdict(reply);
}

export async function rewind() {
  const reply = await patiently(game.ask({ command: "rewind" }));
  if (succeeded(reply) && reply.say) tell(reply.say);
}

/** The winning line on show. @type {{moves: string[], at: number, isPaused: boolean, timer?: number} | undefined} */
let showing;
let isStepping = false;

export async function showMe() {
  stopShowing();
  const reply = await patiently(game.ask({ command: "solution" }));
  if (!succeeded(reply)) return;
  if (!reply.solution?.length) return tellVerdict(reply);
  showing = { moves: reply.solution, at: 0, isPaused: false };
  offerStep();
}

function offerStep() {
  const line = showing;
  if (!line) return;
  clearTimeout(line.timer);
  const move = line.moves[line.at];
  if (!move) return stopShowing();
  const toggle = () => {
    line.isPaused = !line.isPaused;
    offerStep();
  };
  advise(move);
  tell(
    text("page-showing", { number: line.at + 1, count: line.moves.length, move: printed(move) }),
    [
      { label: text(line.isPaused ? "page-go-on" : "page-pause"), run: toggle },
      { label: text("page-next-move"), run: step },
      { label: text("page-stop"), run: stopShowing },
    ],
    "showing",
  );
  if (!line.isPaused) line.timer = window.setTimeout(step, SHOWING_PACE_MS);
}

async function step() {
  const line = showing;
  if (!line || isStepping) return;
  isStepping = true;
  const reply = await game.act({ command: "move", move: line.moves[line.at++] });
  isStepping = false;
  if (!reply.ok) stopShowing();
  if (succeeded(reply)) offerStep();
}

export function stopShowing() {
  if (!showing) return;
  clearTimeout(showing.timer);
  showing = hand.advised = undefined;
  light();
  hush();
}

hand.addEventListener("touched", stopShowing);
game.onChange(() => isStepping || stopShowing());

// The first visit's lesson: three moves on a practice board.

import { announce, stand } from "./bar.js";
import { byId } from "./element.js";
import { game, succeeded } from "./game.js";
import { hand } from "./hand.js";
import { keepLit } from "./table/highlights.js";
import { pointAt } from "./table/keyboard.js";
import { text } from "./words.js";

const BOARD = `Foundations: 8C 8D 8H 8S
QC JD TS
<9D> JH 9C KD
KS QH JC TD
KH QS
TC 9H
-
KC QD JS TH 9S`;

const STEPS = [
  { move: "JH-QS", words: "page-lesson-buried" },
  { move: "KD-E", words: "page-lesson-king" },
  { move: "9C-F", words: "page-lesson-home" },
];

/** The id of the practice game. @type {string | undefined} */
let practice;

export const isInLesson = () => practice !== undefined && practice === game.state?.id;

export async function startLesson() {
  const reply = await game.act({ command: "new", text: BOARD, practice: true });
  if (!succeeded(reply)) return;
  practice = reply.game?.id;
  teach();
}

async function leave() {
  succeeded(await game.act({ command: "resume" }));
}

function teach() {
  byId("stage").classList.toggle("lesson", isInLesson());
  if (!isInLesson()) {
    if (practice && !game.settings?.lesson_seen) game.act({ command: "settings", change: { lesson_seen: true } });
    practice = hand.only = undefined;
    keepLit(undefined);
    return;
  }
  // A hint can lead off the script, and the lesson then ends.
  const step = STEPS.find(({ move }, i) => i === game.view?.moves && game.view.legal.includes(move));
  const sentence = text(step?.words ?? "page-lesson-done");
  stand(
    sentence,
    [{ label: text(step ? "page-lesson-skip" : "page-lesson-play"), run: leave, isMain: !step }],
    "lesson",
  );
  announce(sentence);
  hand.only = step?.move.slice(0, 2);
  keepLit(step?.move);
  if (hand.only) pointAt(hand.only);
}

export function followLesson() {
  game.onChange(() => queueMicrotask(teach));
  hand.addEventListener("touched", () => hand.only && teach());
}

// The deal's name, the move count, the clock and the live verdict.

import { announce } from "./bar.js";
import { byId, html } from "./element.js";
import { game } from "./game.js";
import { day, duration, text } from "./words.js";

const [name, moves, clock, lamp] = ["name", "moves", "clock", "lamp"].map((part) => html("span", { class: part }));
let repliedAt = 0;

/** @param {{deal: string | null, daily?: string | null}} source */
export function gameName({ deal, daily }) {
  if (daily) return text("page-name-daily", { date: day(daily) });
  return deal ? text("title-deal", { deal }) : text("title-board");
}

function tick() {
  if (!game.state) return;
  const time = duration(game.state.elapsed_ms + Math.min(performance.now() - repliedAt, game.state.runs_for_ms));
  if (clock.textContent !== time) clock.textContent = time;
}

export function showStatus() {
  if (!game.view) return;
  name.textContent = gameName(game.view);
  moves.textContent = text("page-moves", { count: game.view.moves });
  tick();
}

/** The stamp of the position that the lamp is about. @type {string | undefined} */
let judged;

async function judge() {
  const isWanted = game.settings?.live_verdict && game.view?.status !== "won";
  const stamp = isWanted ? game.state?.stamp : undefined;
  lamp.hidden = !isWanted;
  if (stamp === judged) return;
  judged = stamp;
  if (!isWanted) return;
  lamp.classList.add("pending");
  const { verdict } = await game.ask({ command: "verdict" });
  if (!verdict || stamp !== judged) return;
  lamp.classList.remove("pending");
  lamp.textContent = text(`page-verdict-${verdict}`);
  if (lamp.dataset.verdict !== verdict) announce(lamp.textContent);
  lamp.dataset.verdict = verdict;
}

export function keepStatus() {
  byId("status").append(name, moves, clock, lamp);
  game.addEventListener("reply", () => {
    repliedAt = performance.now();
    showStatus();
    judge();
  });
  setInterval(tick, 250);

  const attend = (/** @type {boolean} */ isHere) => {
    if (!game.state) return;
    if (isHere) game.act({ command: "view" });
    game.act({ command: "clock", running: isHere });
  };
  window.addEventListener("focus", () => attend(true));
  window.addEventListener("blur", () => attend(false));
  document.addEventListener("visibilitychange", () => attend(!document.hidden));
}

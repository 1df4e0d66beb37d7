// Animation. Only a card's picture moves: its element is in its final place at once, so input
// never waits and never misses.

/** @typedef {{x: number, y: number}} Point */

/** Added to the z-index of a card that passes over others. */
export const IN_FLIGHT = 100;
const FLIGHT_MS = 240;
const FLIP_MS = 110;
const EASING = "cubic-bezier(.25,.8,.3,1)";

export const isStill = () => document.documentElement.classList.contains("still");

/** @param {HTMLElement} card */
export const faceOf = (card) => /** @type {HTMLElement} */ (card.firstElementChild);

/** @typedef {HTMLElement & {flight?: Animation[]}} Card */

/** How far a card's picture is from its place just now. @param {Card} card */
export function drift(card) {
  if (card.flight?.[0].playState !== "running") return { x: 0, y: 0 };
  const [x, y] = getComputedStyle(faceOf(card)).translate.split(" ").map(Number.parseFloat);
  return { x: x || 0, y: y || 0 };
}

/** @param {Card} card */
export function land(card) {
  for (const animation of card.flight ?? []) animation.cancel();
  card.flight = undefined;
  card.style.zIndex = "";
}

/**
 * Brings a card's picture to its place from an offset.
 * @param {Card} card @param {Point} from @param {number} delay
 * @param {{waiting: number, flying: number}} [layers] its z-index, if it passes over other cards
 */
export function fly(card, from, delay, layers) {
  land(card);
  if (isStill()) return;
  const translate = [`${from.x}px ${from.y}px`, "0 0"];
  const animations = [
    faceOf(card).animate({ translate }, { duration: FLIGHT_MS, delay, easing: EASING, fill: "backwards" }),
  ];
  if (layers && delay === 0) {
    // An animated z-index would have every frame painted afresh.
    card.style.zIndex = String(layers.flying);
    animations[0].onfinish = () => card.flight === animations && land(card);
  } else if (layers) {
    const duration = delay + FLIGHT_MS;
    const zIndex = [layers.waiting, layers.flying, layers.flying];
    animations.push(card.animate({ zIndex, offset: [0, delay / duration, 1], easing: "step-end" }, duration));
  }
  card.flight = animations;
}

/** The first half of a turn, after which the element goes. @param {HTMLElement} card @param {number} delay */
export function turnAway(card, delay) {
  if (isStill()) return card.remove();
  const turn = faceOf(card).animate(
    { scale: ["1 1", "0 1.04"] },
    { duration: FLIP_MS, delay, easing: "ease-in", fill: "forwards" },
  );
  turn.onfinish = turn.oncancel = () => card.remove();
}

/** The second half of a turn. @param {HTMLElement} card @param {number} delay */
export function turnToward(card, delay) {
  if (isStill()) return;
  faceOf(card).animate(
    { scale: ["0 1.04", "1 1"] },
    { duration: FLIP_MS, delay: delay + FLIP_MS, easing: "ease-out", fill: "backwards" },
  );
}

/** @param {HTMLElement} card */
export function shake(card) {
  if (isStill()) return;
  faceOf(card).animate({ transform: [0, -4, 4, -2, 0].map((x) => `translateX(${x}px)`) }, 260);
}

/**
 * When each card that a turn names sets off or turns up, and when the last has landed.
 * @param {import("../protocol").Event[]} events
 */
export function schedule(events) {
  /** @type {Map<string, number>} */
  const departures = new Map();
  /** @type {Map<string, number>} */
  const turns = new Map();
  const beat = Math.min(130, 2400 / events.length);
  let time = 0;
  for (const event of events) {
    if (event.kind === "turned-up") {
      turns.set(event.card, Math.max(0, time - beat / 2));
      time += 1.5 * beat;
    } else if (event.kind === "moved" || event.kind === "went-home") {
      departures.set(event.card, time);
      time += beat;
    }
  }
  return { departures, turns, end: time + FLIGHT_MS };
}

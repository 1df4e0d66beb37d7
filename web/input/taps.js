// Makes one tap act once, anywhere on the page.

const DOUBLE_TAP_MS = 400;
/** A finger that stays on a button this long is resting there. */
const LONGEST_TAP_MS = 1500;
const SAME_SPOT_PX = { finger: 24, mouse: 6 };
/** Controls that are meant to be pressed again and again. */
const REPEATING = "[data-repeats], label, input, textarea, select, summary";

/**
 * Watches for the second half of a double tap, and keeps its click from whatever now lies there: a
 * sheet that has just opened, or a button that has taken another's place.
 * @returns {(event: PointerEvent) => boolean} whether an event belongs to such an echo
 */
export function watchForEchoes() {
  /** @type {PointerEvent | undefined} */
  let press;
  /** @type {{release: PointerEvent, control: Element | null} | undefined} */
  let lastTap;
  let isSpent = false;

  const isBeside = (/** @type {PointerEvent} */ a, /** @type {PointerEvent} */ b) =>
    Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) <=
    SAME_SPOT_PX[a.pointerType === "mouse" ? "mouse" : "finger"];
  const controlOf = (/** @type {Event} */ { target }) => /** @type {Element} */ (target).closest(REPEATING);
  const isEcho = (/** @type {PointerEvent} */ event) =>
    lastTap !== undefined &&
    event.timeStamp - lastTap.release.timeStamp < DOUBLE_TAP_MS &&
    isBeside(event, lastTap.release) &&
    !(lastTap.control && lastTap.control === controlOf(event));

  const down = (/** @type {PointerEvent} */ event) => {
    press = event;
    isSpent = isEcho(event);
  };
  const up = (/** @type {PointerEvent} */ release) => {
    if (press?.pointerId !== release.pointerId) return;
    if (release.button !== 0 || !isBeside(press, release)) lastTap = undefined;
    else if (!isSpent) lastTap = { release, control: controlOf(press) };
  };
  // A mouse counts its own clicks, at the speed that its owner chose.
  const count = (/** @type {MouseEvent} */ { detail }) => {
    if (press?.pointerType === "mouse" && detail < 2) isSpent = false;
  };
  // A slider or a field acts on the press, before any click.
  const shield = (/** @type {Event} */ event) => {
    if (!isSpent || !(/** @type {Element} */ (event.target).matches("input, select, textarea"))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const click = (/** @type {MouseEvent} */ event) => {
    const isSpoken = event.isTrusted && event.detail === 0;
    if (!isSpent || isSpoken) return;
    isSpent = false;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener("pointerdown", down, true);
  window.addEventListener("mousedown", count, true);
  for (const name of ["touchstart", "mousedown"])
    window.addEventListener(name, shield, { capture: true, passive: false });
  window.addEventListener("pointerup", up, true);
  window.addEventListener("click", click, true);
  return ({ pointerId }) => isSpent && pointerId === press?.pointerId;
}

/**
 * Clicks a button when a finger lifts from it. A browser sends no click beside a resting thumb, nor
 * soon after a fast drag.
 * @param {HTMLElement} area the review's text, which scrolls, is left to the browser
 */
export function clickOnTouch(area) {
  /** @type {WeakMap<EventTarget, number>} */
  const touchedAt = new WeakMap();
  area.addEventListener("touchstart", ({ target, timeStamp }) => target && touchedAt.set(target, timeStamp), {
    passive: true,
  });
  area.addEventListener("touchend", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (!button || button.closest(".comment") || !event.cancelable) return;
    event.preventDefault();
    const { left, right, top, bottom } = button.getBoundingClientRect();
    const [{ clientX: x, clientY: y }] = event.changedTouches;
    const astray = Math.max(left - x, x - right, top - y, y - bottom);
    const lasted = event.timeStamp - (touchedAt.get(event.target ?? button) ?? 0);
    if (astray < SAME_SPOT_PX.finger / 2 && lasted < LONGEST_TAP_MS) button.click();
  });
}

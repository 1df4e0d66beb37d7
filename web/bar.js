// The line under the table, where the game speaks, and its echo for screen readers.

import { icon } from "./art/icons.js";
import { button, byId, html } from "./element.js";
import { spoken, text } from "./words.js";

/** @typedef {{label: string, run: () => unknown, isMain?: boolean}} Offer */

const KEPT_ANNOUNCEMENTS = 4;
const PATIENCE_MS = 250;

/** What the bar says when there is no news. @type {{sentence: string, offers: Offer[], tone: string}} */
let standing = { sentence: "", offers: [], tone: "" };

/** Says something to a screen reader alone. @param {string} sentence */
export function announce(sentence) {
  const log = byId("announcer");
  log.append(html("p", {}, spoken(sentence)));
  if (log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}

/**
 * The buttons are reused, so that a new sentence takes away neither the focus nor a click under way.
 * @param {string} sentence @param {Offer[]} offers @param {string} tone
 */
function show(sentence, offers, tone) {
  byId("message").dataset.tone = tone;
  byId("sentence").textContent = sentence;
  const row = byId("offers");
  const buttons = [...row.querySelectorAll("button")];
  offers.forEach(({ label, run, isMain }, i) => {
    const node = buttons[i] ?? row.appendChild(html("button", { type: "button" }));
    Object.assign(node, { className: isMain ? "button main" : "button", onclick: () => void run() });
    if (node.textContent !== label) node.textContent = label;
  });
  for (const node of buttons.slice(offers.length)) {
    const cursor = /** @type {HTMLElement | null} */ (document.querySelector("#table [tabindex]"));
    if (node === document.activeElement) cursor?.focus();
    node.remove();
  }
}

/** @param {string} sentence @param {Offer[]} [offers] @param {string} [tone] */
export function tell(sentence, offers = [], tone = "") {
  // The lesson's instruction and its way out stay in sight.
  if (standing.tone === "lesson") show(`${sentence} ${standing.sentence}`, standing.offers, standing.tone);
  else show(sentence, offers, tone);
  announce(sentence);
}

/** Returns the bar to what it says of the position. */
export function hush() {
  show(standing.sentence, standing.offers, standing.tone);
}

/**
 * Sets what the bar says of the position. A winning line on show keeps the bar until it stops.
 * @param {string} sentence @param {Offer[]} [offers] @param {string} [tone]
 */
export function stand(sentence, offers = [], tone = "") {
  standing = { sentence, offers, tone };
  if (byId("message").dataset.tone !== "showing") hush();
}

/** Shows a sentence until the player dismisses it. @param {string} sentence @param {Offer} [offer] */
export function warn(sentence, offer) {
  const warnings = byId("warnings");
  if (warnings.textContent?.includes(sentence)) return;
  const dismiss = html(
    "button",
    {
      class: "round",
      "aria-label": text("page-close"),
      onclick: ({ currentTarget }) => currentTarget.parentElement.remove(),
    },
    icon("close"),
  );
  const warning = html("div", {}, html("p", {}, sentence), offer && button(offer.label, offer.run), dismiss);
  warnings.append(warning);
}

/** Says that the engine is thinking, if that takes a while. @template T @param {Promise<T>} answer */
export async function patiently(answer) {
  const timer = setTimeout(() => tell(text("page-thinking"), [], "thinking"), PATIENCE_MS);
  try {
    return await answer;
  } finally {
    clearTimeout(timer);
    if (byId("message").dataset.tone === "thinking") hush();
  }
}

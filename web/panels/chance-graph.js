// The chance of a win, move by move. A move slopes by what the choice gave away, and then the luck of
// its turn-ups goes straight up or down.

import { el } from "../element.js";

/** Smaller luck would only clutter the line. */
const MARKED_LUCK = 0.05;
const BAD_GRADES = ["inaccuracy", "mistake", "blunder"];

/** @param {import("../protocol").Review} review */
export function chanceGraph({ steps, losing_move, complete }) {
  const x = (/** @type {number} */ at) => (100 * at) / Math.max(steps.length - 1, 1);
  const point = (/** @type {number} */ at, /** @type {number} */ chance) => `${x(at)} ${100 - 100 * chance}`;
  /** @type {Record<string, string>} */
  const paths = {
    winnable: "",
    unwinnable: "",
    unknown: "",
    area: "",
    choice: "",
    luck: "",
    "choice dot": "",
    "luck dot": "",
  };
  steps.forEach(({ chance, cost, luck, grade, verdict }, at) => {
    const before = steps[at - 1]?.chance;
    if (!complete || chance === null || typeof before !== "number") return;
    const [start, chosen, end] = [point(at - 1, before), point(at, before - (cost ?? 0)), point(at, chance)];
    paths[verdict] += `M${start}L${chosen}L${end}`;
    paths.area += `M${start}L${chosen}V100H${x(at - 1)}Z`;
    if (BAD_GRADES.includes(grade ?? "")) {
      paths.choice += `M${start}L${chosen}`;
      paths["choice dot"] += `M${chosen}h0`;
    }
    if (Math.abs(luck ?? 0) >= MARKED_LUCK) {
      paths.luck += `M${chosen}L${end}`;
      paths["luck dot"] += `M${end}h0`;
    }
  });
  return el(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    el("path", { class: "half", d: "M0 50H100" }),
    losing_move !== null && el("path", { class: "turn", d: `M${x(losing_move - 1)} 0V100` }),
    ...Object.entries(paths).map(([name, d]) => d && el("path", { class: `line-${name}`, d })),
  );
}

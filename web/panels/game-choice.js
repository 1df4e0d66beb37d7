// Yukon and its relatives in a row, for any sheet that is about one of them.

import { radios } from "../controls.js";

/** @param {import("../words.js").Words} words @param {string} chosen @param {(rules: string) => unknown} choose */
export function gameChoice({ text, games }, chosen, choose) {
  const options = games.map((value) => ({ value, label: [text(`value-${value}`)] }));
  return radios({ name: "rules", legend: text("setting-rules"), isPlain: true }, options, chosen, choose);
}

// The game in play as a QR code and a link.

import { note } from "../controls.js";
import { el } from "../element.js";
import { link } from "./sharing.js";

/** The light border that a reader needs, in modules. */
const MARGIN = 4;

/** @param {string[]} rows @param {string} label */
function qrCode(rows, label) {
  const size = rows.length + 2 * MARGIN;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`),
  );
  return el(
    "svg",
    { class: "qr", viewBox: `${-MARGIN} ${-MARGIN} ${size} ${size}`, role: "img", "aria-label": label },
    el("rect", { x: -MARGIN, y: -MARGIN, width: size, height: size, fill: "#fff" }),
    el("path", { d: runs.join(""), fill: "#000" }),
  );
}

/** @param {import("../requests.js").Page} page @param {import("../protocol").Handover} sheet */
export function handover(page, sheet) {
  const { text } = page.state.words;
  return [
    sheet.qr.length > 0 && qrCode(sheet.qr, text("page-hand-over-code")),
    note(text("page-hand-over-note")),
    link(page, "page-hand-over-link", sheet.link),
  ];
}

// At a real table the coach plays along: it gives a hint for each position, until one is put away.

import { keepRealTable, realTable } from "../editor/keeping.js";

/** @param {import("../requests.js").Page} page */
export function playAlong(page) {
  /** The stamp of the position that was last asked about, and whether its hint has been shown. */
  let asked = { stamp: "", isShown: false };
  page.update({ realTable: realTable(page) });
  page.watch(({ game, view, situation, sheet, reviewing, realTable: kept }) => {
    if (kept?.coached !== game.id || sheet || reviewing) return;
    const kind = situation.prompt?.kind;
    if (asked.stamp !== game.stamp) {
      asked = { stamp: game.stamp, isShown: kind === "hint" };
      const needsAdvice = view.status === "playing" && !view.can_finish && kind !== "hint" && kind !== "showing";
      if (needsAdvice) page.engine.quietly({ command: "hint" });
    } else if (kind === "hint") asked.isShown = true;
    else if (asked.isShown && (!kind || kind === "arrived")) keepRealTable(page, { coached: undefined });
    else asked.isShown = false;
  });
}

// Starts the page: one state, what changes it, and the screen that is drawn from it.

import { remindOfEdits } from "./actions/editor.js";
import { acceptDroppedFiles } from "./actions/files.js";
import { openFirstGame } from "./actions/games.js";
import { keepPause } from "./actions/pause.js";
import { realTable } from "./editor/keeping.js";
import { byId } from "./element.js";
import { connect } from "./engine/connection.js";
import { serverLink } from "./engine/server-link.js";
import { workerLink } from "./engine/worker-link.js";
import { listenToBack } from "./input/back.js";
import { listenToKeys } from "./input/keys.js";
import { listenToPointers } from "./input/pointer.js";
import { clickOnTouch, watchForEchoes } from "./input/taps.js";
import { goOffline } from "./offline.js";
import { Requests } from "./requests.js";
import { Screen } from "./screen.js";
import { Store } from "./state.js";
import { keepTime } from "./watchers/clock.js";
import { sendFollowUps } from "./watchers/follow-ups.js";
import { followGame, giveFeedback } from "./watchers/game.js";
import { narrate, narrateReview } from "./watchers/narration.js";
import { awaitInstallOffer, keepGamesSafe } from "./watchers/safekeeping.js";
import { followToday } from "./watchers/today.js";
import { guardUnsavedMoves, hasUnsavedMoves } from "./watchers/unsaved.js";

/** It rejects if no game can be put on the table. */
export async function start() {
  const isStaticSite = document.documentElement.dataset.engine === "worker";
  const link = isStaticSite ? workerLink() : serverLink();
  const store = new Store();
  const { send } = connect(link, (condition) => noteCondition(page, condition));
  const page = Object.assign(store, { engine: new Requests(store, send) });
  page.update({ isStaticSite });
  followSystem(page);
  awaitInstallOffer(page);

  await page.engine.learnWords();
  await openFirstGame(page);
  if (!page.state.game) throw new Error(page.state.news?.text);
  await keepPause(page);

  const screen = new Screen(page);
  page.watch(() => screen.render());
  for (const watch of [followGame, sendFollowUps, narrate, narrateReview, giveFeedback, keepTime]) watch(page);
  guardUnsavedMoves(page);
  page.update({ realTable: realTable(page) });
  remindOfEdits(page);
  listenToPointers(page, screen.table, watchForEchoes());
  clickOnTouch(byId("stage"));
  listenToKeys(page);
  listenToBack(page);
  acceptDroppedFiles(page);
  followToday(page);
  if (!isStaticSite) return;
  keepGamesSafe(page);
  goOffline(page);
}

/** @param {Store} store */
function followSystem(store) {
  const [dark, still] = ["color-scheme: dark", "reduced-motion: reduce"].map((wish) => matchMedia(`(prefers-${wish})`));
  const note = () => store.update({ prefersDark: dark.matches, prefersStill: still.matches });
  for (const query of [dark, still]) query.addEventListener("change", note);
  note();
  const viewport = window.visualViewport;
  viewport?.addEventListener("resize", () => store.update({ isZoomed: viewport.scale > 1.01 }));
}

/** @param {import("./requests.js").Page} page @param {import("./engine/connection.js").Condition} condition */
function noteCondition(page, condition) {
  if (condition === "frozen" || condition === "stopped") return page.update({ condition, dropped: undefined });
  if (page.state.condition === "stopped") page.update({ news: undefined });
  page.update({ condition: "ok" });
  if (condition !== "restarted" || !page.state.game) return;
  if (hasUnsavedMoves(page.state)) page.update({ notices: [page.state.words.text("page-stopped-unsaved")] });
  page.engine.quietly({ command: "view" });
}

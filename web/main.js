// Starts the page, and shows each change of the game or its settings.

import { drawToolbar, listenForActions, offer } from "./actions.js";
import { announce, patiently, stand, warn } from "./bar.js";
import { button, byId, html } from "./element.js";
import { game, isStaticSite, passOnNotices, send, succeeded } from "./game.js";
import { followLesson, isInLesson, startLesson } from "./lesson.js";
import { goOffline } from "./offline.js";
import { closeReview } from "./panels/review.js";
import { refreshSettings } from "./panels/settings.js";
import { listenForGames, startGame, switchGame, takeLink } from "./starting.js";
import { keepStatus, showStatus } from "./status.js";
import { listenToKeys } from "./table/keyboard.js";
import { listenToPointers } from "./table/pointer.js";
import { table } from "./table/table.js";
import { duration, learn, text } from "./words.js";

/** Offers whatever the position calls for. */
function showProspects() {
  const { view, state } = game;
  if (!view || !state) return;
  const victory = byId("victory");
  victory.hidden = view.status !== "won";
  victory.replaceChildren();
  if (view.status === "won") {
    const score = `${text("page-moves", { count: view.moves })} · ${duration(state.elapsed_ms)}`;
    const again = button(text("page-new-game"), () => startGame(), "main");
    victory.append(html("h2", {}, text("page-won")), html("p", {}, score), again);
    stand("", [offer("review"), offer("statistics")]);
    if (byId("table").contains(document.activeElement)) again.focus();
  } else if (view.status === "stuck") {
    stand(text("page-stuck"), [offer("rewind", true), offer("review")], "unwinnable");
  } else if (view.can_finish) {
    stand(text("page-can-finish"), [offer("finish", true)], "winnable");
  } else stand("");
}

async function speak() {
  const reply = await send({ command: "words" });
  if (reply.words) learn(reply.words);
  passOnNotices(reply);
  byId("table-help").textContent = text("page-table-help");
  drawToolbar();
  return reply.settings;
}

/** @type {string | null | undefined} */
let language;

async function applySettings() {
  const { settings } = game;
  if (!settings) return;
  const root = document.documentElement;
  root.dataset.theme = settings.theme;
  root.classList.toggle("four-colour", settings.four_colour);
  root.classList.toggle("left-handed", settings.left_handed);
  root.classList.toggle("still", !settings.animations);
  document.querySelector("[name=theme-color]")?.setAttribute("content", getComputedStyle(root).backgroundColor);
  const isNewLanguage = language !== undefined && language !== settings.language;
  language = settings.language;
  if (isNewLanguage) {
    await speak();
    showStatus();
    if (!isInLesson()) showProspects();
    refreshSettings();
  }
  table.restyle(settings);
}

/** @param {import("./game.js").Change} change */
function showChange({ events }) {
  if (!game.view) return;
  const couldFinish = table.view?.can_finish;
  closeReview();
  // The bar goes first, since its height decides the table's.
  showProspects();
  table.show(game.view, events, true);
  if (game.view.can_finish && !couldFinish && !isInLesson()) queueMicrotask(() => announce(text("page-can-finish")));
}

/** Starts with the game that a link names, or else the lesson, or else where the player left off. */
async function openTable(hasSeenLesson = false) {
  const link = takeLink();
  // This only looks: the game that it finds is not put on the table.
  const reply = await send({ command: "view" });
  passOnNotices(reply);
  const last = reply.game;
  const linked = link && (await switchGame({ command: "new", ...link }, last));
  if (linked?.ok) return;
  if (!hasSeenLesson && !last?.in_progress && history.state !== "linked") return startLesson();
  succeeded(await patiently(game.ask({ command: "resume" })));
  if (linked) succeeded(linked);
}

async function start() {
  const settings = await speak();
  game.addEventListener("settings", applySettings);
  game.onChange(showChange);
  followLesson();
  keepStatus();

  await openTable(settings?.lesson_seen);
  listenToPointers();
  listenToKeys();
  listenForActions();
  listenForGames();
  if (!isStaticSite) return;
  goOffline((takeOver) => {
    const run = () => game.act({ command: "clock", running: false }).then(takeOver);
    warn(text("page-update-ready"), { label: text("page-update"), run });
  });
}

start().catch((cause) => {
  byId("warnings").append(html("div", {}, `Yukon could not start. Reload the page to try again. (${cause?.message})`));
});

// Starts the page, and shows each change of the game or its settings.

import { drawToolbar, listenForActions, offer } from "./actions.js";
import { announce, stand } from "./bar.js";
import { button, byId, html } from "./element.js";
import { isStaticSite, send } from "./engine/connection.js";
import { game, succeeded } from "./game.js";
import { followLesson, isInLesson, startLesson } from "./lesson.js";
import { goOffline } from "./offline.js";
import { closeReview } from "./panels/review.js";
import { refreshSettings } from "./panels/settings.js";
import { listenForGames, startGame, takeLink } from "./starting.js";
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
  const { words } = await send({ command: "words" });
  if (words) learn(words);
  byId("table-help").textContent = text("page-table-help");
  drawToolbar();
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
  table.show(game.view, events, true);
  showProspects();
  if (game.view.can_finish && !couldFinish && !isInLesson()) queueMicrotask(() => announce(text("page-can-finish")));
}

async function start() {
  await speak();
  game.addEventListener("settings", applySettings);
  game.onChange(showChange);
  followLesson();
  keepStatus();

  const link = takeLink();
  const linked = link && (await game.act({ command: "new", ...link }));
  if (!linked?.ok) succeeded(await game.act({ command: "resume" }));
  if (linked) succeeded(linked);
  else if (!game.settings?.lesson_seen && !game.state?.in_progress) await startLesson();

  listenToPointers();
  listenToKeys();
  listenForActions();
  listenForGames();
  if (isStaticSite) goOffline();
}

start().catch((cause) => {
  byId("warnings").append(html("div", {}, `Yukon could not start. Reload the page to try again. (${cause?.message})`));
});

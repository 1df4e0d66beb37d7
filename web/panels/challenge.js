// The player's game beside a friend's, and the link that sends it to one.

import { giveUpAndCompare, signChallenge } from "../actions/challenge.js";
import { button, note, part, row } from "../controls.js";
import { el } from "../element.js";
import { link } from "./sharing.js";

/** @typedef {import("../requests.js").Page} Page */

const SIDES = ["you", "friend"];

/** @param {string[][]} rows */
function table([[, ...names], ...rows]) {
  const head = names.map((name, i) => el("th", { scope: "col", "data-side": SIDES[i] }, name));
  const line = (/** @type {string[]} */ [label, ...figures]) =>
    el("tr", {}, el("th", { scope: "row" }, label), ...figures.map((figure) => el("td", {}, figure)));
  return el(
    "table",
    { class: "sides" },
    el("thead", {}, el("tr", {}, el("td"), ...head)),
    el("tbody", {}, ...rows.map(line)),
  );
}

/** Both games on their way down to no face-down card. @param {number[][]} games @param {string} label */
function race(games, label) {
  const width = Math.max(1, ...games.map(({ length }) => length - 1));
  const height = Math.max(1, ...games.flat());
  const line = (/** @type {number[]} */ counts, /** @type {number} */ i) =>
    el("polyline", { "data-side": SIDES[i], points: counts.map((count, x) => `${x},${height - count}`).join(" ") });
  const frame = { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none", "aria-hidden": "true" };
  return el("div", { class: "race" }, el("svg", frame, ...games.map(line)), note(label));
}

/** @param {Page} page @param {import("../protocol").Comparison} comparison */
function compared(page, { summary: [first, ...rest], winner, rows, face_down, offer }) {
  return [
    el("p", { class: winner ? "winner" : undefined, role: "status" }, first),
    ...rest.map((sentence) => el("p", {}, sentence)),
    rows.length > 0 && table(rows),
    rows.length > 0 && race(face_down, page.state.words.text("page-challenge-chart")),
    offer && row(button(offer.label, () => giveUpAndCompare(page, offer.command))),
  ];
}

/** @param {Page} page @param {import("../actions/challenge.js").Challenging} sheet */
export function challenge(page, { game, typed, challenge, comparison }) {
  const { text } = page.state.words;
  const { is_challenged } = page.state.game;
  const oninput = (/** @type {any} */ { target }) => void signChallenge(page, game, target.value);
  const name = { value: typed ?? challenge?.name, maxlength: 32, autocomplete: "nickname", oninput };
  const sending = challenge && [
    el("p", { class: "invitation" }, challenge.text),
    el("label", { class: "typed" }, text("challenge-name"), el("input", name)),
    link(page, "page-challenge-link", challenge.link, challenge.text),
    note(text("challenge-note")),
  ];
  const waiting = el("p", { role: "status" }, text("page-thinking"));
  return [
    is_challenged && el("div", { class: "part" }, ...(comparison ? compared(page, comparison) : [waiting])),
    // It waits for the comparison, which would push it from under a finger.
    sending && is_challenged && comparison && part(text("challenge-send-back"), ...sending),
    sending && !is_challenged && el("div", { class: "part" }, ...sending),
  ];
}

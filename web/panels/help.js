// The rules, the controls and the keys.

import { button, html } from "../element.js";
import { startLesson } from "../lesson.js";
import { TABLE_KEYS } from "../table/keyboard.js";
import { text } from "../words.js";
import { openSheet, part } from "./sheet.js";

/** @param {string[][]} shortcuts each key with the id of its description */
export function openHelp(shortcuts) {
  const rules = ["goal", "building", "any-card", "turning", "kings"];
  const keys = [...TABLE_KEYS, ...shortcuts].flatMap(([key, id]) => [
    html("dt", {}, html("kbd", {}, key)),
    html("dd", {}, text(id)),
  ]);
  const learnByPlaying = () => {
    sheet.close();
    startLesson();
  };
  const sheet = openSheet(
    text("page-help"),
    html("ol", {}, ...rules.map((id) => html("li", {}, text(`rules-${id}`)))),
    html("div", { class: "row" }, button(text("page-lesson"), learnByPlaying)),
    part(
      text("page-controls"),
      html("p", {}, text("page-controls-pointer")),
      html("p", {}, text("page-controls-lights")),
    ),
    part(text("page-keys"), html("dl", { class: "keys" }, ...keys)),
  );
}

// The line drawings on buttons, each in a box 24 wide.

import { el } from "../element.js";

const ICONS = {
  new: "M8 3h8a2.5 2.5 0 0 1 2.5 2.5v13A2.5 2.5 0 0 1 16 21H8a2.5 2.5 0 0 1-2.5-2.5v-13A2.5 2.5 0 0 1 8 3ZM12 9v6M9 12h6",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  hint: "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8ZM10 20.5h4",
  verdict: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM15.5 8.5l-2 5-5 2 2-5Z",
  menu: "M4 7h16M4 12h16M4 17h16",
  rewind: "M4 4v5h5M4.3 9A8.3 8.3 0 1 1 4 14M12 8v4.5l3 2",
  play: "M8 5l11 7-11 7Z",
  pause: "M8.5 5v14M15.5 5v14",
  finish: "M6 21V4h12l-3 4.5 3 4.5H6",
  restart: "M6 5v14M19 5l-9 7 9 7Z",
  review: "M4 4v16h16M8 15l4-5 3 3 5-7",
  why: "M5 4h14a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2h-8l-4 3.5V18H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2ZM10 9c0-2.4 4-2.4 4 0 0 1.5-2 1.5-2 3M12 14.8v.1",
  lines: "M7 21V3M7 17c0-6 10-3 10-10V3M4 6l3-3 3 3M14 6l3-3 3 3",
  games: "M9 3h8a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H9a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1ZM4.5 7v12a2.5 2.5 0 0 0 2.5 2.5h8",
  calendar:
    "M6 5.5h12a2 2 0 0 1 2 2V18a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7.5a2 2 0 0 1 2-2ZM4 10h16M8.5 3.5v4M15.5 3.5v4M9.5 15l2 2 3.5-3.5",
  day: "M6 5.5h12a2 2 0 0 1 2 2V18a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7.5a2 2 0 0 1 2-2ZM4 10h16M8.5 3.5v4M15.5 3.5v4M12 14a1 1 0 1 0 0 2 1 1 0 0 0 0-2Z",
  flame: "M12 3c1 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2.5-4.5 0 1.5.5 2.5 1.5 3C10 9 10 6 12 3Z",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0ZM7 6H4c0 3 1 5 3.5 5M17 6h3c0 3-1 5-3.5 5M12 14v4M8 20.5h8M10 18h4",
  puzzles: "M4 8h4.5a2.6 2.6 0 1 1 3 0H16v4.5a2.6 2.6 0 1 1 0 3V20h-4.5a2.6 2.6 0 1 0-3 0H4Z",
  learn: "M12 6.5C10 4.7 7 4.3 3.5 5v13c3.5-.7 6.5-.3 8.5 1.5 2-1.8 5-2.2 8.5-1.5V5C17 4.3 14 4.7 12 6.5v13",
  challenge: "M8 4h8v6a4 4 0 0 1-8 0ZM8 6H4.5c0 3 1 4.5 3.7 5M16 6h3.5c0 3-1 4.5-3.7 5M12 14v6M8.5 20h7",
  devices: "M11 17H3V5h16v3M7 20h4M15.5 11h4a1 1 0 0 1 1 1v8a1 1 0 0 1-1 1h-4a1 1 0 0 1-1-1v-8a1 1 0 0 1 1-1Z",
  statistics: "M6 20v-7M12 20V5M18 20V10",
  share: "M12 15V4M8 7.5 12 4l4 3.5M5 13v7h14v-7",
  settings:
    "M4 7h8M17 7h3M4 17h3M12 17h8M14.5 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5ZM9.5 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5Z",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM9.5 9.5C9.5 6.5 14.5 6.5 14.5 9.5 14.5 11.5 12 11.5 12 13.5M12 16.7v.1",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  erase: "M9 5h11v14H9l-6-7ZM11.5 9.5l5 5M16.5 9.5l-5 5",
  close: "M6 6l12 12M18 6 6 18",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return el("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, el("path", { d: ICONS[name] }));
}

// Checks that run in the page, of whether all on the screen fits.

/** Controls that no scrolling brings under a finger, and sheets that scroll sideways. */
export function outOfReach() {
  const area = document.querySelector("dialog[open]") ?? document.querySelector("#stage");
  const controls = [...area.querySelectorAll("button, select, textarea, summary, input:not(.unseen)")];
  const isAstray = (control) => {
    if (!control.checkVisibility({ visibilityProperty: true })) return false;
    control.scrollIntoView({ block: "end" });
    // A script can scroll the page itself, which a finger cannot.
    document.body.scrollTo(0, 0);
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return left < -1 || right > innerWidth + 1 || !control.contains(hit);
  };
  const astray = controls.filter(isAstray).map((control) => control.outerHTML.slice(0, 120));
  return area.scrollWidth > area.clientWidth + 1 ? [...astray, "scrolls sideways"] : astray;
}

/** The words that lie on a card. */
export function wordsOnCards() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("#table:not(.no-wreath) .face { pointer-events: auto } #status, #victory { pointer-events: auto }");
  document.adoptedStyleSheets = [sheet];
  const found = [];
  for (const part of document.querySelectorAll("#status, #victory, #bar, #tools")) {
    const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const range = new Range();
      range.selectNode(texts.currentNode);
      const corners = [...range.getClientRects()].flatMap(({ left, right, top, bottom }) =>
        [left + 1, (left + right) / 2, right - 1].flatMap((x) => [top + 3, bottom - 3].map((y) => [x, y])),
      );
      const isOnCard = ([x, y]) => {
        const layers = document.elementsFromPoint(x, y);
        return layers.includes(texts.currentNode.parentElement) && layers.some((layer) => layer.matches(".face"));
      };
      if (corners.some(isOnCard)) found.push(texts.currentNode.data);
    }
  }
  document.adoptedStyleSheets = [];
  return found;
}

/** The words that are cut off or broken in two, or that spill out of their button or off the screen. */
export function wordsThatDoNotFit() {
  const area = document.querySelector("dialog[open]") ?? document.querySelector("#stage");
  const [texts, found] = [document.createTreeWalker(area, NodeFilter.SHOW_TEXT), []];
  while (texts.nextNode()) {
    const parent = texts.currentNode.parentElement;
    if (!parent.checkVisibility({ visibilityProperty: true }) || parent.closest(".unseen, h1, .card-name")) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const { left, right, width } = range.getBoundingClientRect();
    const isOutside = (box) => left < box.left - 1 || right > box.right + 1;
    let spills = width > 0 && isOutside({ left: 0, right: innerWidth });
    for (let box = parent; box !== area && width > 0; box = box.parentElement) {
      const confines = box.matches("button, label, dt, dd") || getComputedStyle(box).overflowX !== "visible";
      spills ||= confines && isOutside(box.getBoundingClientRect());
    }
    const isBroken = ({ index, 0: word }) => {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      return new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1;
    };
    // Chinese and Japanese may break anywhere.
    const words = [...texts.currentNode.data.matchAll(/[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Arabic}]{4,}/gu)];
    if (spills || words.some(isBroken)) found.push(texts.currentNode.data);
  }
  return found;
}

// Works out where every card lies, for a table of any size.

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/**
 * A card's place. Its box is the part of it that shows.
 * @typedef {Box & {z: number, mark: number, column: number | null, isTile: boolean}} Spot
 */
/**
 * @typedef {object} Layout
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {boolean} isBold whether faces show one large sign in place of pips
 * @property {Box[]} lanes the seven columns, down to the table's edge
 * @property {number[]} backDepths how far each column's face-down cards reach down its lane
 * @property {Record<string, Box>} homes the foundations, by suit
 * @property {Map<string, Spot>} spots by card, or by `backKey` for a face-down one
 */
/**
 * `steadyHeight` is the height with no long message showing, so that one never resizes the cards.
 * `headroom` is what the game's figures take above the columns, and `clearing` the radius that a win's words take.
 * @typedef {{width: number, height: number, steadyHeight: number, isWide: boolean, headroom?: number,
 *   clearing?: number}} Room
 */
/** @typedef {{large_marks: boolean, left_handed: boolean}} Taste */

export const SUITS = /** @type {const} */ (["S", "H", "C", "D"]);
export const RANKS = "A23456789TJQK";

const ASPECT = 1.4;
const NUMBER_HEIGHT = 16;
/** A mark's share of its strip's height, and a tile's width in marks. */
const MARK_IN_STRIP = 0.8;
const TILE_IN_MARKS = 2.4;
/** The strip that a fingertip hits without aiming. */
const FINGER = 44;
/** How much of their width the other cards keep, when a column of tiles spreads out. */
const LEAST_SHARE = 0.92;
/** Face-down cards always have room for their count. */
const LEAST_BACK_DEPTH = 11;

/** @param {number} column from 1 @param {number} depth from 0 */
export const backKey = (column, depth) => `back-${column}-${depth}`;

/** @param {string} key */
export const isBack = (key) => key.startsWith("back");

/** @param {number} width @param {Taste} taste */
function measures(width, taste) {
  const isBold = taste.large_marks || width < 84;
  const mark = width * (taste.large_marks ? 0.41 : isBold ? 0.35 : 0.205);
  const leastStrip = Math.max(taste.large_marks ? 19 : 16, mark * (isBold ? 0.6 : 0.85));
  return { width, height: Math.round(width * ASPECT), isBold, mark, leastStrip };
}

/**
 * Fits a column into a height, whatever the others hold, so a move shifts only the columns that it
 * touches. First its strips narrow, then its last card is cut short, and at last its buried cards
 * lie several abreast, as tiles.
 * @param {import("../protocol").ColumnView} column @param {number} height
 * @param {ReturnType<typeof measures>} card @param {number} [abreast]
 */
function fit({ hidden, cards }, height, card, abreast) {
  const buried = Math.max(cards.length - 1, 1);
  const snugStrip = Math.max(card.mark * 1.25, card.leastStrip);
  const easyStrip = Math.max(card.mark * 1.42, Math.min(FINGER, card.height * 0.7), snugStrip);
  const spare = height - card.height - buried * Math.max(snugStrip, easyStrip * 0.8);
  const backs = Math.max(hidden, 1);
  const easyBack = Math.max(card.width * 0.12, Math.min(10, card.width * 0.2));
  const backStrip = Math.max(3, LEAST_BACK_DEPTH / backs, Math.floor(Math.min(easyBack, spare / backs)));
  const room = height - hidden * backStrip;
  const roomForStrips = room - card.height * 0.45;
  abreast ??= Math.ceil(buried / Math.max(1, Math.floor(roomForStrips / card.leastStrip)));
  const rows = Math.ceil(buried / abreast);
  const strip = Math.min(easyStrip, Math.max((room - card.height) / rows, Math.min(snugStrip, roomForStrips / rows)));
  const tileWidth = card.leastStrip * MARK_IN_STRIP * TILE_IN_MARKS;
  return { backStrip, strip, abreast, width: Math.max(card.width, abreast > 1 ? abreast * tileWidth : 0) };
}

/**
 * Gives the room beside a wide table to its columns of tiles, until their marks are full size.
 * @param {ReturnType<typeof fit>[]} fits @param {ReturnType<typeof measures>} card @param {number} spare
 */
function widen(fits, card, spare) {
  const folded = fits.filter(({ abreast }) => abreast > 1);
  for (const fitting of folded) {
    const most = card.width * LEAST_SHARE + spare / folded.length;
    fitting.width = Math.max(fitting.width, Math.min(most, fitting.abreast * card.mark * TILE_IN_MARKS));
  }
}

/** @param {import("../protocol").View} view @param {Room} room @param {Taste} taste @returns {Layout} */
export function layOut(view, room, taste) {
  const across = room.isWide ? 8.2 : 7;
  const leastGap = Math.max(2, room.width * (room.width < 760 ? 0.008 : 0.012));
  const widthForCards = room.width - leastGap * (across + 1);
  const widest = Math.min(widthForCards / across, room.steadyHeight / (room.isWide ? 6.15 : 7));
  const margin = Math.max(6, Math.round(widest * 0.08));
  const head = room.isWide ? margin / 2 : Math.max(margin * 1.5 + Math.round(widest * ASPECT), room.headroom ?? 0);
  const top = NUMBER_HEIGHT + head;
  const depth = room.height - top - 2;

  // Columns of tiles are wider than a card, and the others make way.
  const fullSize = measures(Math.floor(widest), taste);
  const drafts = view.columns.map((column) => fit(column, depth, fullSize));
  if (room.isWide) widen(drafts, fullSize, widthForCards - across * fullSize.width * LEAST_SHARE);
  const tiled = drafts.filter((draft) => draft.width > fullSize.width);
  const left = widthForCards - tiled.reduce((sum, draft) => sum + draft.width, 0);
  const card = measures(Math.floor(Math.max(16, Math.min(widest, left / (across - tiled.length)))), taste);
  const fits = view.columns.map((column, i) => {
    const fitting = fit(column, depth, card, drafts[i].abreast);
    return tiled.includes(drafts[i]) ? { ...fitting, width: drafts[i].width } : fitting;
  });

  const used = fits.reduce((sum, { width }) => sum + width, (across - 7) * card.width);
  const gap = Math.min(card.width * 0.24, (room.width - used) / (across + 1));
  const start = (room.width - used - gap * (across - 1)) / 2;
  const end = room.width - start;
  let x = start + (room.isWide && taste.left_handed ? 1.2 * (card.width + gap) : 0);

  /** @type {Layout} */
  const layout = {
    cardWidth: card.width,
    cardHeight: card.height,
    isBold: card.isBold,
    lanes: [],
    backDepths: view.columns.map(({ hidden }, i) => Math.round(hidden * fits[i].backStrip)),
    homes: {},
    spots: new Map(),
  };
  view.columns.forEach((column, i) => {
    const lane = { x: Math.round(x), y: Math.round(top), width: Math.round(fits[i].width), height: depth };
    layout.lanes.push(lane);
    layColumn(layout.spots, column, i + 1, lane, fits[i], card);
    x += fits[i].width + gap;
  });

  const pitch = Math.min(card.height + margin, (depth - card.height - 2) / 3);
  SUITS.forEach((suit, i) => {
    const fromLeft = room.isWide ? 0 : i;
    const fromRight = room.isWide ? 0 : 3 - i;
    const x = taste.left_handed
      ? start + fromLeft * (card.width + gap)
      : end - card.width - fromRight * (card.width + gap);
    const y = room.isWide ? top + i * pitch : margin;
    const home = { x: Math.round(x), y: Math.round(y), width: card.width, height: card.height };
    layout.homes[suit] = home;
    for (let z = 1; z <= view.foundations[suit]; z++) {
      layout.spots.set(RANKS[z - 1] + suit, { ...home, z, mark: card.mark, column: null, isTile: false });
    }
  });
  return layout;
}

/**
 * @param {Map<string, Spot>} spots @param {import("../protocol").ColumnView} pile
 * @param {number} column @param {Box} lane @param {ReturnType<typeof fit>} fitting
 * @param {ReturnType<typeof measures>} card
 */
function layColumn(spots, { hidden, cards }, column, lane, { backStrip, strip, abreast }, card) {
  const centred = lane.x + Math.round((lane.width - card.width) / 2);
  const whole = { x: centred, width: card.width, mark: card.mark, column, isTile: false };
  for (let depth = 0; depth < hidden; depth++) {
    const y = Math.round(lane.y + depth * backStrip);
    spots.set(backKey(column, depth), { ...whole, y, height: backStrip, z: depth + 1 });
  }
  const rowTop = (/** @type {number} */ row) => Math.round(lane.y + hidden * backStrip + row * strip);
  const edge = (/** @type {number} */ place) => lane.x + Math.round((place * lane.width) / abreast);
  const mark = Math.min(card.mark, strip * MARK_IN_STRIP, lane.width / abreast / TILE_IN_MARKS);
  cards.forEach((name, i) => {
    const z = hidden + i + 1;
    if (i === cards.length - 1) {
      const y = rowTop(Math.ceil(i / abreast));
      spots.set(name, { ...whole, y, height: Math.min(card.height, lane.y + lane.height - y), z });
      return;
    }
    const [row, place] = [Math.floor(i / abreast), i % abreast];
    const [x, y] = [edge(place), rowTop(row)];
    const width = edge(i === cards.length - 2 ? abreast : place + 1) - x;
    spots.set(name, { x, y, width, height: rowTop(row + 1) - y, z, mark, column, isTile: abreast > 1 });
  });
}

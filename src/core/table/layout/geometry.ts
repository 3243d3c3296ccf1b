export interface Point {
  x: number;
  y: number;
}

/** A pile of cards that starts at a point, each card a step further than the last. */
export interface Fan extends Point {
  dx: number;
  dy: number;
  /** With this, the cards lie in rows: `dx` is the step along a row, and `dy` the step to the next. */
  perRow?: number;
  /** The size of its cards, as a multiple of a column's. */
  scale: number;
}

/** Where the controls are: in one bar above the board, in bars above and below it, or in a rail beside it. */
export type Arrangement = 'wide' | 'upright' | 'sideways';

export interface Box {
  width: number;
  height: number;
  gap: number;
  arrangement?: Arrangement;
  largePrint?: boolean;
}

/** Where everything goes, in CSS pixels from the board's top left. It never depends on how the game is going. */
export interface Geometry extends Box {
  cardWidth: number;
  cardHeight: number;
  /** The font size of a rank while its column has room. */
  rank: number;
  /** How much of a card must show for it to be read, with its rank at the smallest. */
  strip: number;
  /** How much of a face-up card, and of a face-down one, shows while its column has room. */
  step: number;
  downStep: number;
  /** The first column's corner, the distance from one column to the next, and the height that each may fill. */
  left: number;
  top: number;
  pitch: number;
  span: number;
  stock: Fan;
  runs: Fan;
}

export const CARD_RATIO = 1.4;
/** Narrow cards grow taller where there is room, up to this ratio and this many pixels. */
const TALL_RATIO = 1.65;
const TALL_CARD = 60;
export const STOCK_BACKS = 6;
const MAX_RUNS = 8;
/** The height that a column needs for everyday play, in card widths. */
const COLUMN_ROOM = 5.8;
/** This is enough for a few short columns, whose cards can then be larger. */
export const SHORT_COLUMN_ROOM = 4.4;
/** A stock smaller than this is hard to hit with a thumb. */
const THUMB = 46;
/** A strip of this many pixels is easy to hit with a finger. */
export const FINGER = 32;
/** A rank needs a strip of this many times its font size. */
export const STRIP_PER_RANK = 1.08;
/** Unless the print is large, ranks grow only as far as a column can still show this many of them. */
const ROOMY_RANKS = 24;

const clamp = (least: number, value: number, most: number): number => Math.max(least, Math.min(value, most));

/** The room that the stock and the runs share, and the size of a card in a column. */
interface PileArea extends Point {
  width: number;
  height: number;
  cardWidth: number;
  cardHeight: number;
}

type CardSizes = Pick<Geometry, 'cardWidth' | 'cardHeight' | 'rank' | 'strip' | 'step' | 'downStep' | 'span'>;
type Piles = Pick<Geometry, 'stock' | 'runs'>;

/** The stock at one end of a lane, and the runs in four rows of two. */
function pilesInLane({ x, y, width, height, cardWidth, cardHeight }: PileArea, stockAtFoot: boolean): Piles {
  const scale = width / cardWidth;
  const [step, space] = [0.07 * width, 0.08 * width];
  const stockHeight = scale * cardHeight + (STOCK_BACKS - 1) * step + 2 * space;
  const rowHeight = (height - stockHeight) / (MAX_RUNS / 2);
  const runScale = Math.min((width - space) / 2 / cardWidth, (rowHeight - space) / cardHeight);
  const runs = { x, dx: width - runScale * cardWidth, dy: runScale * cardHeight + space, perRow: 2, scale: runScale };
  return stockAtFoot
    ? { stock: { x, y: y + height - scale * cardHeight, dx: 0, dy: -step, scale }, runs: { ...runs, y } }
    : { stock: { x, y, dx: 0, dy: step, scale }, runs: { ...runs, y: y + stockHeight } };
}

/** The stock at one end of a row, and the runs side by side from the other. */
function pilesInRow({ x, y, width, height, cardWidth, cardHeight }: PileArea, stockOnLeft: boolean): Piles {
  const scale = height / cardHeight;
  const pileWidth = scale * cardWidth;
  const step = 0.18 * pileWidth;
  // The count on a narrow stock is wider than its last card.
  const overhang = Math.max(0, (THUMB - pileWidth) / 3);
  const stockWidth = overhang + 1.3 * pileWidth + (STOCK_BACKS - 1) * step;
  const pitch = Math.min(1.1 * pileWidth, (width - stockWidth) / MAX_RUNS);
  const runWidth = pitch / 1.1;
  const runScale = runWidth / cardWidth;
  const runs = { y: y + height - runScale * cardHeight, dx: pitch, dy: 0, scale: runScale };
  return stockOnLeft
    ? {
        stock: { x: x + overhang, y, dx: step, dy: 0, scale },
        runs: { ...runs, x: x + width - runWidth - (MAX_RUNS - 1) * pitch },
      }
    : { stock: { x: x + width - pileWidth - overhang, y, dx: -step, dy: 0, scale }, runs: { ...runs, x } };
}

/** The sizes that follow from a card's width and the height that its column may fill. */
function cardSizes({ largePrint }: Box, cardWidth: number, span: number, mayBeTall: boolean): CardSizes {
  const wantedHeight = mayBeTall ? Math.min(TALL_CARD, span / 7) : 0;
  const cardHeight = Math.round(clamp(CARD_RATIO * cardWidth, wantedHeight, TALL_RATIO * cardWidth));
  const free = span - cardHeight;
  const smallestRank = Math.round(Math.max(Math.min(0.46 * cardWidth, 17), 0.26 * cardWidth));
  const largestRank = largePrint
    ? clamp(0.52 * cardWidth, 32, 0.58 * cardWidth)
    : Math.min(0.38 * cardWidth, free / ROOMY_RANKS / STRIP_PER_RANK);
  const rank = Math.max(smallestRank, Math.round(largestRank));
  const strip = Math.round(smallestRank * STRIP_PER_RANK);
  const step = Math.min(
    0.7 * cardHeight,
    Math.max(FINGER, 1.1 * strip, 1.15 * rank, Math.min(0.45 * cardHeight + 12, free / 14)),
  );
  const downStep = Math.max(0.13 * cardWidth, clamp(6, mayBeTall ? free / 32 : 0, 0.26 * cardHeight));
  return { cardWidth, cardHeight, rank, strip, step, downStep, span };
}

/**
 * Lays out the board with the stock and runs beside the columns or below them, whichever gives larger cards.
 * `foot` is a height to keep clear at the bottom, which changes no card's size.
 */
export function layOut(box: Box, columns: number, stockOnLeft: boolean, foot = 0): Geometry {
  const { width, height, arrangement = 'wide' } = box;
  const gap = Math.min(box.gap, width / columns / 2);
  const margin = clamp(3, gap, width / 60);
  const top = Math.max(6, margin);
  const room = height - top - margin;
  const across = (storage: number, taken: number): number => (width - 2 * margin - taken) / storage;
  const leastLane = Math.min(THUMB, room / 4);
  const gaps = (columns + 1) * gap;
  const withPilesBeside = Math.min(across(columns + 1, gaps), across(columns, gaps + leastLane), room / COLUMN_ROOM);
  const withPilesBelow = Math.min(across(columns, (columns - 1) * gap), room / (COLUMN_ROOM + 2));
  // On a low board, height for the columns is worth slightly smaller cards.
  const pilesBeside = withPilesBeside > (width > 1.25 * height ? 0.85 : 1) * withPilesBelow;
  const cardWidth = Math.max(8, Math.floor(pilesBeside ? withPilesBeside : withPilesBelow));
  const pitch = cardWidth + gap;
  const common = { width, height, gap, arrangement, top, pitch };

  if (pilesBeside) {
    const sizes = cardSizes(box, cardWidth, room, false);
    const lane = Math.max(cardWidth, leastLane);
    const used = columns * pitch + gap + lane;
    const edge = Math.round((width - used) / 2);
    const area = { ...sizes, x: stockOnLeft ? edge : edge + used - lane, y: top, width: lane, height: room - foot };
    const left = stockOnLeft ? edge + lane + 2 * gap : edge;
    return { ...common, ...sizes, span: sizes.span - foot, left, ...pilesInLane(area, arrangement !== 'wide') };
  }
  const rowHeight = Math.min(Math.max(CARD_RATIO * cardWidth, clamp(THUMB, room / 9, 1.4 * THUMB)), width / 5);
  const sizes = cardSizes(box, cardWidth, room - rowHeight - top, true);
  const left = Math.round((width - columns * pitch + gap) / 2);
  // Under few columns the row is wider than they are.
  const inset = Math.max(8, Math.min(left, width / 2 - 4 * rowHeight));
  const area = { ...sizes, x: inset, y: top + room - foot - rowHeight, width: width - 2 * inset, height: rowHeight };
  return { ...common, ...sizes, span: sizes.span - foot, left, ...pilesInRow(area, stockOnLeft) };
}

/** Lays out a board that shows no stock and no runs. A finished run shrinks away over its top edge. */
export function layOutColumns(box: Box, columns: number, columnRoom = COLUMN_ROOM): Geometry {
  const { width, height } = box;
  const gap = Math.min(box.gap, width / columns / 2);
  const top = Math.max(6, gap);
  const span = height - top - gap;
  const cardWidth = Math.max(8, Math.floor(Math.min((width - gap) / columns - gap, span / columnRoom)));
  const pitch = cardWidth + gap;
  const left = Math.round((width - columns * pitch + gap) / 2);
  const away = { x: width / 2, y: 0, dx: 0, dy: 0, scale: 0 };
  return { width, height, gap, top, left, pitch, ...cardSizes(box, cardWidth, span, true), stock: away, runs: away };
}

export const columnX = ({ left, pitch }: Geometry, column: number): number => Math.round(left + column * pitch);

export const fanPoint = ({ x, y, dx, dy, perRow }: Fan, index: number): Point =>
  perRow
    ? { x: x + (index % perRow) * dx, y: y + Math.floor(index / perRow) * dy }
    : { x: x + index * dx, y: y + index * dy };

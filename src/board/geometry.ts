export interface Point {
  x: number;
  y: number;
}

/** A pile of cards that starts at a point, each card a step further than the last. */
export interface Fan extends Point {
  dx: number;
  dy: number;
}

export interface Box {
  width: number;
  height: number;
  gap: number;
}

/** Where everything goes, in CSS pixels from the board's top left. It never depends on how the game is going. */
export interface Geometry extends Box {
  cardWidth: number;
  cardHeight: number;
  /** The font size of a rank. */
  rank: number;
  /** How much of a card must show for it to be read. */
  strip: number;
  /** The first column's corner, the distance from one column to the next, and the height that each may fill. */
  left: number;
  top: number;
  pitch: number;
  span: number;
  /** The size of the stock and the finished runs, as a multiple of a card's. */
  pileScale: number;
  stock: Fan;
  runs: Fan;
}

export const CARD_RATIO = 1.4;
export const STOCK_BACKS = 6;
const MAX_RUNS = 8;
/** The height that a column needs for everyday play, in card widths. */
const COLUMN_ROOM = 5.8;
/** The width that the stock and eight runs need side by side, in their own card widths. */
const PILES_ROOM = 7;
/** A stock narrower than this is hard to hit with a thumb. */
const THUMB = 46;

/** Lays out the board with the stock and runs beside the columns or below them, whichever gives larger cards. */
export function layOut({ width, height, gap: wantedGap }: Box, columns: number, stockOnLeft: boolean): Geometry {
  const gap = Math.min(wantedGap, width / columns / 2);
  const margin = Math.max(3, Math.min(gap, width / 60));
  const top = Math.max(6, margin);
  const room = height - top - margin;
  const across = (slots: number, gaps: number): number => (width - 2 * margin - gaps * gap) / slots;
  const withPilesBeside = Math.min(across(columns + 1, columns + 1), room / COLUMN_ROOM);
  const withPilesBelow = Math.min(across(columns, columns - 1), room / (COLUMN_ROOM + 2));
  const pilesBeside = withPilesBeside > withPilesBelow;

  const cardWidth = Math.max(8, Math.floor(Math.max(withPilesBeside, withPilesBelow)));
  const cardHeight = Math.round(cardWidth * CARD_RATIO);
  const rank = Math.round(Math.max(Math.min(0.46 * cardWidth, 17), 0.26 * cardWidth));
  const pitch = cardWidth + gap;
  const used = pilesBeside ? (columns + 1) * pitch : columns * pitch - gap;
  const edge = Math.round((width - used) / 2);
  const pileScale = pilesBeside ? 1 : Math.min(Math.max(cardWidth, THUMB), width / PILES_ROOM) / cardWidth;
  const [pileWidth, pileHeight] = [cardWidth * pileScale, cardHeight * pileScale];
  const common = {
    width,
    height,
    gap,
    cardWidth,
    cardHeight,
    rank,
    strip: Math.round(rank * 1.08),
    top,
    pitch,
    pileScale,
  };

  if (pilesBeside) {
    const x = stockOnLeft ? edge : edge + used - cardWidth;
    const stockStep = 0.09 * cardWidth;
    const y = top + cardHeight + STOCK_BACKS * stockStep + gap;
    return {
      ...common,
      left: stockOnLeft ? edge + pitch + gap : edge,
      span: room,
      stock: { x, y: top, dx: 0, dy: stockStep },
      runs: { x, y, dx: 0, dy: Math.min(common.strip, (top + room - y - cardHeight) / (MAX_RUNS - 1)) },
    };
  }
  const y = top + room - pileHeight;
  const inset = Math.min(Math.max(edge, 10), Math.max(10, (width - PILES_ROOM * pileWidth) / 2));
  const [near, far] = [inset, width - inset - pileWidth];
  const inward = stockOnLeft ? pileWidth : -pileWidth;
  return {
    ...common,
    left: edge,
    span: room - pileHeight - top,
    stock: { x: stockOnLeft ? near : far, y, dx: 0.18 * inward, dy: 0 },
    runs: { x: stockOnLeft ? far : near, y, dx: -0.42 * inward, dy: 0 },
  };
}

export const columnX = ({ left, pitch }: Geometry, column: number): number => Math.round(left + column * pitch);

export const fanPoint = ({ x, y, dx, dy }: Fan, index: number): Point => ({ x: x + index * dx, y: y + index * dy });

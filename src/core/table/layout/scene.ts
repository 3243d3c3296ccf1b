import { memoize } from '../../../engine/memoize.js';
import { dealsLeft } from '../../../engine/rules.js';
import type { Card, Column, Position } from '../../../engine/types.js';
import { columnX, fanPoint, STOCK_BACKS, type Point, type Geometry } from './geometry.js';
import { isSqueezed, spreadSteps, stackSteps, toOffsets } from './stacking.js';

/** A card in a column. The index is -1 for the column itself. */
export interface Spot {
  column: number;
  index: number;
}

export const isSameSpot = (a: Spot | undefined, b: Spot | undefined): boolean =>
  a?.column === b?.column && a?.index === b?.index;

/** Where a card rests. One in the stock or a finished run has no spot. */
export interface Place extends Point {
  card: Card;
  up: boolean;
  scale: number;
  spot?: Spot;
}

/** A column that has not changed gets the very same array, so its element does not render. */
const restingOffsets = memoize((geometry: Geometry) =>
  memoize((column: Column) => toOffsets(stackSteps(column, geometry))),
);

/** A position laid out on the board, which is what is drawn, animated and hit. */
export class Scene {
  /** For each column, the top of each card. */
  readonly offsets: number[][];

  constructor(
    readonly position: Position,
    readonly geometry: Geometry,
    /** A card in a squeezed column, to open it around. */
    readonly spread?: Spot,
  ) {
    this.offsets = position.columns.map((column, at) =>
      spread?.column === at
        ? toOffsets(
            spreadSteps(stackSteps(column, geometry), column.down, Math.max(column.down, spread.index), geometry),
          )
        : restingOffsets(geometry)(column),
    );
  }

  /** The same scene with no column spread. */
  get closed(): Scene {
    return this.spread ? new Scene(this.position, this.geometry) : this;
  }

  /** Whether every card lies where it does in the other scene. */
  isSameAs({ position, geometry, spread }: Scene): boolean {
    return position === this.position && geometry === this.geometry && isSameSpot(spread, this.spread);
  }

  /** The cards from this one to the end of its column. */
  cardsFrom({ column, index }: Spot): readonly Card[] {
    return index < 0 ? [] : (this.position.columns[column]?.cards.slice(index) ?? []);
  }

  isSqueezed(column: number): boolean {
    return isSqueezed(this.position.columns[column], this.geometry);
  }

  pointOf({ column, index }: Spot): Point {
    return { x: columnX(this.geometry, column), y: this.geometry.top + (this.offsets[column]?.[index] ?? 0) };
  }

  get stockTop(): Point {
    return fanPoint(this.geometry.stock, Math.max(0, Math.min(STOCK_BACKS, dealsLeft(this.position)) - 1));
  }

  spotAt({ x, y }: Point): Spot | undefined {
    const { left, top, pitch, gap, span, cardHeight } = this.geometry;
    const column = Math.floor((x - left + gap / 2) / pitch);
    const offsets = this.offsets[column];
    if (!offsets || y < top || y > top + span) return;
    const onCards = this.position.columns[column].cards.length && y - top <= offsets[offsets.length - 1] + cardHeight;
    return { column, index: onCards ? offsets.findLastIndex((offset) => offset <= y - top) : -1 };
  }

  /** The columns under a card whose corner is at this point, the most covered first, with the share of it on each. */
  overlaps({ x, y }: Point): { column: number; share: number }[] {
    const { cardWidth, cardHeight, height } = this.geometry;
    if (y < -cardHeight || y > height) return [];
    return this.offsets
      .map((_, column) => ({ column, share: 1 - Math.abs(x - columnX(this.geometry, column)) / cardWidth }))
      .filter(({ share }) => share > 0)
      .sort((a, b) => b.share - a.share);
  }

  /** Every card's place, by its id. */
  places(): Map<number, Place> {
    const { columns, stock, runs } = this.position;
    const { stockTop, geometry } = this;
    const places = new Map<number, Place>();
    const put = (card: Card, up: boolean, { x, y }: Point, scale: number, spot?: Spot): unknown =>
      places.set(card.id, { card, up, x, y, spot, scale });
    columns.forEach(({ cards, down }, column) =>
      cards.forEach((card, index) => put(card, index >= down, this.pointOf({ column, index }), 1, { column, index })),
    );
    stock.forEach((card) => put(card, false, stockTop, geometry.stock.scale));
    runs.forEach((run, at) => run.forEach((card) => put(card, true, fanPoint(geometry.runs, at), geometry.runs.scale)));
    return places;
  }
}

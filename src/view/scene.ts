import { dealsLeft } from '../engine/rules.js';
import type { Card, Position } from '../engine/types.js';
import { columnX, fanPoint, STOCK_BACKS, type Point, type Table } from './geometry.js';
import { isSqueezed, spreadSteps, stackSteps, toOffsets } from './stacking.js';

/** A card in a column. The index is -1 for the column itself. */
export interface Spot {
  column: number;
  index: number;
}

/** Where a card rests. One in the stock or a finished run has no spot. */
export interface Place extends Point {
  card: Card;
  up: boolean;
  scale: number;
  spot?: Spot;
}

/** A position laid out on a table: what is drawn, animated and hit. */
export class Scene {
  /** For each column, the top of each card. */
  readonly offsets: number[][];

  constructor(
    readonly position: Position,
    readonly table: Table,
    /** A card in a squeezed column, to open it around. */
    readonly spread?: Spot,
  ) {
    this.offsets = position.columns.map((column, at) => {
      const steps = stackSteps(column, table);
      const spreads = spread?.column === at;
      return toOffsets(spreads ? spreadSteps(steps, column.down, Math.max(column.down, spread.index), table) : steps);
    });
  }

  /** The same scene with no column spread. */
  get closed(): Scene {
    return this.spread ? new Scene(this.position, this.table) : this;
  }

  isSqueezed(column: number): boolean {
    return isSqueezed(this.position.columns[column], this.table);
  }

  pointOf({ column, index }: Spot): Point {
    return { x: columnX(this.table, column), y: this.table.top + (this.offsets[column]?.[index] ?? 0) };
  }

  get stockTop(): Point {
    return fanPoint(this.table.stock, Math.max(0, Math.min(STOCK_BACKS, dealsLeft(this.position)) - 1));
  }

  spotAt({ x, y }: Point): Spot | undefined {
    const { left, top, pitch, gap, span, cardHeight } = this.table;
    const column = Math.floor((x - left + gap / 2) / pitch);
    const offsets = this.offsets[column];
    if (!offsets || y < top || y > top + span) return;
    const onCards = this.position.columns[column].cards.length && y - top <= offsets[offsets.length - 1] + cardHeight;
    return { column, index: onCards ? offsets.findLastIndex((offset) => offset <= y - top) : -1 };
  }

  /** The columns under a card whose corner is at this point, the most covered first, with the share of it on each. */
  overlaps({ x, y }: Point): { column: number; share: number }[] {
    const { cardWidth, cardHeight, height } = this.table;
    if (y < -cardHeight || y > height) return [];
    return this.offsets
      .map((_, column) => ({ column, share: 1 - Math.abs(x - columnX(this.table, column)) / cardWidth }))
      .filter(({ share }) => share > 0)
      .sort((a, b) => b.share - a.share);
  }

  /** Every card's place, by its id. */
  places(): Map<number, Place> {
    const { columns, stock, runs } = this.position;
    const { stockTop } = this;
    const scale = this.table.trayScale;
    const places = [
      ...columns.flatMap(({ cards, down }, column) =>
        cards.map((card, index) => {
          const spot = { column, index };
          return { card, up: index >= down, scale: 1, spot, ...this.pointOf(spot) };
        }),
      ),
      ...stock.map((card) => ({ card, up: false, scale, ...stockTop })),
      ...runs.flatMap((run, at) => run.map((card) => ({ card, up: true, scale, ...fanPoint(this.table.runs, at) }))),
    ];
    return new Map(places.map((place) => [place.card.id, place]));
  }
}

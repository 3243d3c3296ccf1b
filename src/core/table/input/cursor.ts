import type { Position } from '../../../engine/types.js';
import type { Spot } from '../layout/scene.js';

/** The keyboard's place on the table. */
export class Cursor {
  #column = 0;
  /** The place is counted up from the end of the column, which stays meaningful as cards come and go. */
  #depth = 0;
  /** Whether it has gone up or down since it came to its column, or since the table changed. */
  isSteered = false;

  /** This is always a face-up card, or an empty column. */
  spotIn({ columns }: Position): Spot {
    const column = Math.min(this.#column, columns.length - 1);
    const { cards, down } = columns[column];
    return { column, index: cards.length ? Math.max(down, cards.length - 1 - this.#depth) : -1 };
  }

  toColumn(column: number): void {
    if (column !== this.#column) this.toLastCard();
    this.#column = column;
  }

  toLastCard(): void {
    this.isSteered = false;
    this.#depth = 0;
  }

  /** Moves as an arrow key, Home or End says. Left and Right go round the ends. */
  steer(key: CursorKey, position: Position): void {
    const { column, index } = this.spotIn(position);
    const count = position.columns.length;
    if (key === 'arrowup' || key === 'arrowdown') {
      const depth = position.columns[column].cards.length - 1 - index;
      this.isSteered = true;
      this.#column = column;
      this.#depth = Math.max(0, depth + (key === 'arrowup' ? 1 : -1));
    } else {
      const next = { arrowleft: column - 1, arrowright: column + 1, home: 0, end: count - 1 }[key];
      this.#column = (next + count) % count;
      this.toLastCard();
    }
  }
}

const CURSOR_KEYS = ['arrowleft', 'arrowright', 'arrowup', 'arrowdown', 'home', 'end'] as const;
export type CursorKey = (typeof CURSOR_KEYS)[number];

export const isCursorKey = (chord: string): chord is CursorKey => CURSOR_KEYS.some((key) => key === chord);

import type { Action, Column, Move, Position, Step } from '../../engine/types.js';
import type { destinationsOf } from './input/destinations.js';
import type { Scene } from './layout/scene.js';
import type { Flight } from './motion/animator.js';
import type { changeFlights } from './motion/flights.js';

/** This stands in for the plain rules of where cards may go, and of how they fly there. */
export interface TableGuide {
  destinations: typeof destinationsOf;
  /** How many cards at a column's end can be picked up together. */
  readonly movableLength: (column: Column) => number;
  flights: typeof changeFlights;
}

/** A new object stands for another game, whose cards are dealt out unless it is resumed. */
export interface Opening {
  resumed: boolean;
}

/** An action to light up on the table. */
export interface MarkedAction {
  action: Action;
  /** Gives the flights that show where it leads. */
  preview?(scene: Scene): Flight[];
}

/** Cards that some text speaks of. They are lit wherever they lie. */
export interface LitCards {
  ids: readonly number[];
  /** Whether the empty columns are lit too. */
  spaces: boolean;
}

/** What the board is to draw: the live game, or a borrower's cards. */
export interface ShownTable {
  position?: Position;
  opening?: Opening;
  steps: readonly Step[];
  /** It is a new object each time that it is to be previewed. */
  hint?: MarkedAction;
  lit?: LitCards;
  /** A tap on these cards makes this move. It outlasts the hint's mark, which goes as the card is pressed. */
  suggested?: Move;
  /** The cards can be looked at, but not played. */
  readOnly: boolean;
  /** There are only a few short columns, which are drawn large, with no stock and no finished runs. */
  columnsOnly?: boolean;
  /** The longest that a move may take to animate, in milliseconds, while moves follow each other by themselves. */
  longestBeat?: number;
}

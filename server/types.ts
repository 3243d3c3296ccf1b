import type { Suits, Variant } from '../src/engine/index.js';

interface Result {
  name: string;
  score: number;
  moves: number;
  seconds: number;
  variant: Variant;
  suits: Suits;
  seed: number;
}

/** A verified win, ready to be stored. */
export interface Win extends Result {
  recordId: string;
  /** This is empty for the table that has no name. */
  board: string;
  /** The day that it counts for. */
  day: string | null;
  undos: number;
  hints: number;
}

export interface Entry extends Result {
  /** The place among the rows that match the filter. */
  rank: number;
  /** This is null in a row that was stored without it, as is `hints`. */
  undos: number | null;
  hints: number | null;
  /** When the server stored it, as ISO 8601 in UTC. */
  date: string;
}

/** A name's best score of each day, added up. */
export interface Total {
  rank: number;
  name: string;
  days: number;
  score: number;
}

export interface Standing {
  /** False if the record's id was already there. */
  added: boolean;
  /** The place within the board, variant and suit count. */
  rank: number;
  score: number;
}

export interface Filter {
  board: string;
  variant?: Variant;
  suits?: Suits;
  seed?: number;
  /** Only wins with no undo and no hint. */
  clean?: boolean;
  /** Only the best win of each name. */
  best?: boolean;
  /** Only wins that count for this day or a later one. */
  from?: string;
  /** Only wins that count for this day or an earlier one. */
  to?: string;
  /** A total for each name, in place of its wins. */
  total?: boolean;
  limit: number;
}

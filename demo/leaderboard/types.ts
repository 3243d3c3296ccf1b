import type { Suits, Variant } from '../../src/engine/index.js';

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
}

export interface Entry extends Result {
  /** The place among the rows that match the filter. */
  rank: number;
  /** When the server stored it, as ISO 8601 in UTC. */
  date: string;
}

export interface Standing {
  /** False if the record's id was already there. */
  added: boolean;
  /** The place within the variant and suit count. */
  rank: number;
  score: number;
}

export interface Filter {
  variant?: Variant;
  suits?: Suits;
  seed?: number;
  limit: number;
}

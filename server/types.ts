import type { Action, Suits, Variant } from '../src/engine/index.js';
import type { Grade } from './contest-days.js';
import type { NamedSender } from './identity.js';

export interface Result {
  score: number;
  moves: number;
  seconds: number;
  /** This is null in a row that was stored without it, as is `hints`. */
  undos: number | null;
  hints: number | null;
  variant: Variant;
  suits: Suits;
  seed: number;
}

/** A verified win, ready to be stored. */
export interface Win extends Result {
  recordId: string;
  /** This is empty for the table that has no name. */
  board: string;
  sender: NamedSender;
  actions: readonly Action[];
  repeat: boolean;
  /** The day that it counts for. */
  day: string | null;
  grades: number;
}

/** The answer to a post. */
export interface Standing {
  /** The place within the board, variant and suit count. */
  rank: number;
  score: number;
  player: string;
  day: string | null;
}

interface Listed {
  /** The place among the rows that match the filter. */
  rank: number;
  /** The player's public id. */
  player: string;
  name: string;
}

export interface Entry extends Listed, Result {
  /** The deal had been played before, so the win is not clean. */
  repeat?: true;
  /** When the server stored it, as ISO 8601 in UTC. */
  date: string;
}

/** A player's best score of each day, added up. */
export interface Total extends Listed {
  days: number;
  score: number;
}

export type Flag = 'too-fast' | 'same-moves' | 'name';

/** What only a moderator sees. Beside it, `name` is the name as it was sent. */
export interface Moderated {
  /** The name in public tables. */
  shownName: string;
  banned: boolean;
  /** The host's own id for a signed-in player. */
  sub: string | null;
  flags: Flag[];
}

export interface AdminEntry extends Entry, Moderated {
  id: number;
  board: string;
  day: string | null;
}

export type AdminTotal = Total & Moderated;

export interface Filter {
  board: string;
  variant?: Variant;
  suits?: Suits;
  seed?: number;
  /** With days or totals, only wins of that day's deal of this grade. */
  difficulty?: Grade;
  /** Only first attempts with no undo and no hint. */
  clean?: boolean;
  /** Only the best win of each player. */
  best?: boolean;
  /** Only wins that count for this day or a later one. */
  from?: string;
  /** Only wins that count for this day or an earlier one. */
  to?: string;
  /** A total for each player, in place of their wins. */
  total?: boolean;
  withBanned: boolean;
  limit: number;
  offset: number;
}

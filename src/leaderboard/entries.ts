import { verify } from '../engine/record.js';
import type { GameRecord } from '../engine/types.js';
import type { Rules } from '../engine/variants.js';
import type { Result } from '../storage/results.js';

export const TOP_PLACES = 10;

/** A row of a leaderboard. */
export interface Entry {
  name: string;
  score: number;
  moves: number;
  seconds: number;
  /** An old win has no count of its undos and hints, and an old server gives none. */
  undos?: number | null;
  hints?: number | null;
  /** Only a local entry has its record's id. */
  id?: string;
}

/** Which wins a leaderboard ranks. Without a `seed` it takes all deals. */
export interface EntryFilter extends Rules {
  seed?: number;
  /** Only wins with no undo and no hint. */
  clean?: boolean;
}

/** The row that a server makes of this record. */
export function entryOf(record: GameRecord, name = ''): Entry {
  const replayed = verify(record);
  return { name, score: replayed.ok ? replayed.score : 0, moves: record.actions.length, seconds: record.seconds };
}

export const isClean = ({ undos, hints }: Pick<Entry, 'undos' | 'hints'>): boolean => undos === 0 && hints === 0;

/** A shared entry has no id, and its place changes as others post, so a win is known by what it says. */
export const isSameWin = (a: Entry, b: Entry): boolean =>
  a.score === b.score && a.seconds === b.seconds && a.moves === b.moves && a.name === b.name;

/** Every local win that fits the filter: best first, and earlier first on a tie. */
export const localEntries = (results: readonly Result[], { variant, suits, seed, clean }: EntryFilter): Entry[] =>
  results
    .filter((result): result is Result & Entry => result.name !== undefined && result.outcome === 'won')
    .filter((win) => win.variant === variant && win.suits === suits && (seed === undefined || win.seed === seed))
    .filter((win) => !clean || isClean(win))
    .sort((a, b) => b.score - a.score);

/** The shared entry that is the win on the table, or else the best that is any win of the player's. */
export function findOwnEntry(shared: Entry[], local: Entry[], gameId: string | undefined): Entry | undefined {
  const firstAmong = (wins: Entry[]): Entry | undefined =>
    shared.find((entry) => wins.some((win) => isSameWin(entry, win)));
  return firstAmong(local.filter(({ id }) => id === gameId)) ?? firstAmong(local);
}

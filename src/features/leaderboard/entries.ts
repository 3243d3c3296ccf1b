import { verify } from '../../engine/verify.js';
import type { GameRecord } from '../../engine/types.js';
import type { Rules } from '../../engine/variants.js';
import { wasPlayedBefore, type Result } from '../../core/storage/results/results.js';

export const TOP_PLACES = 10;

/** A row of a leaderboard. */
export interface Entry {
  name: string;
  /** On a shared leaderboard, the player's public id. */
  player?: string;
  score: number;
  moves: number;
  seconds: number;
  /** A win that the first release stored has no count of its undos and hints. */
  undos?: number | null;
  hints?: number | null;
  /** Only a win of the player's own has its record's id. */
  id?: string;
  before?: Result['before'];
  /** On a shared leaderboard, the player had played the deal before. */
  repeat?: boolean;
}

/** Which wins a leaderboard ranks. Without a `seed` it takes all deals. */
export interface EntryFilter extends Rules {
  seed?: number;
  /** On a shared leaderboard, only wins that count for this day. */
  day?: string;
  /** Only first attempts that were won with no undo and no hint. */
  clean?: boolean;
}

/** The row that a server makes of this record. */
export function entryOf(record: GameRecord): Entry {
  const replayed = verify(record);
  return { name: '', score: replayed.ok ? replayed.score : 0, moves: record.actions.length, seconds: record.seconds };
}

export const isClean = (entry: Pick<Entry, 'undos' | 'hints' | 'before' | 'repeat'>): boolean =>
  entry.undos === 0 && entry.hints === 0 && !entry.repeat && !wasPlayedBefore(entry);

/** A server gives no ids, and may score a win that was too fast lower, so a player's win is known by these. */
export const isSameWin = (a: Entry, b: Entry): boolean => a.seconds === b.seconds && a.moves === b.moves;

function isListed(result: Result, { variant, suits, seed, clean }: EntryFilter): result is Result & Entry {
  if (result.outcome !== 'won' || result.name === undefined) return false;
  const fitsDeal = result.variant === variant && result.suits === suits && (seed === undefined || result.seed === seed);
  return fitsDeal && (!clean || isClean(result));
}

/** Best first, and earlier first on a tie. It runs at every win, so it never sorts more than it keeps. */
export function localTopTen(results: readonly Result[], filter: EntryFilter): Entry[] {
  const top: Entry[] = [];
  for (const result of results) {
    if (result.score <= (top[TOP_PLACES - 1]?.score ?? -1) || !isListed(result, filter)) continue;
    top.splice(top.findLastIndex(({ score }) => score >= result.score) + 1, 0, result);
    top.splice(TOP_PLACES);
  }
  return top;
}

/**
 * Gives the player's row an id: that of the win, or an empty one if this browser does not have it. Until the server has
 * told the player's public id, the row is known by its name and figures.
 */
export function withOwnIds(shared: Entry[], results: readonly Result[], filter: EntryFilter, player?: string): Entry[] {
  const own = results.filter((result): result is Result & Entry => isListed(result, filter));
  return shared.map((entry) => {
    const wins = own.filter((win) => isSameWin(entry, win));
    if (!player) return { ...entry, id: wins.find(({ name }) => name === entry.name)?.id };
    return { ...entry, id: entry.player === player ? (wins[0]?.id ?? '') : undefined };
  });
}

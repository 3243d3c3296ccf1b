import { isDay } from '../core/deals/days.js';
import { dailyStreaks, isLate } from '../core/deals/streaks.js';
import { withVersion, type Format } from '../core/storage/format.js';
import type { Store } from '../core/storage/store.js';
import { demand, isObject, isWhole } from '../engine/checks.js';

const HELPS = ['none', 'nudge', 'solution'] as const;

/** What a puzzle has taken so far. */
export interface Effort {
  tries: number;
  help: (typeof HELPS)[number];
}

export interface Result extends Effort {
  moves: number;
}

/** What is kept of one day's puzzle. */
export interface Progress extends Effort {
  /** The moves of the latest try, written as a saved game's are. */
  log: string;
  /** The most moves that the latest try has had on the table. */
  reach: number;
  /** The date of the first move or help, once the puzzle's day had come. */
  begunOn?: string;
  /** The first result with the fewest moves. */
  best?: Result;
  /** Whether it was solved in time, and before its solution was watched. */
  inStreak: boolean;
}

const UNTOUCHED: Progress = { tries: 1, help: 'none', log: '', reach: 0, inStreak: false };
const PREFIX = 'puzzle:';

const isEffort = (data: unknown): data is Record<string, unknown> & Effort =>
  isObject(data) && isWhole(data.tries) && HELPS.some((help) => help === data.help);

const isResult = (data: unknown): data is Result => isEffort(data) && isWhole(data.moves);

const FORMAT: Format<Progress> = {
  migrations: [],
  parse(data) {
    demand(isEffort(data), 'effort');
    const { tries, help, log, reach = 0, begunOn, best, inStreak } = data;
    demand(typeof log === 'string', 'log');
    demand(isWhole(reach) && (begunOn === undefined || isDay(begunOn)), 'try');
    demand(best === undefined || isResult(best), 'best');
    return { tries, help, log, reach, begunOn, best, inStreak: inStreak === true };
  },
};

export const readProgress = (store: Store, day: string): Progress => store.read(PREFIX + day, FORMAT) ?? UNTOUCHED;

export const writeProgress = (store: Store, day: string, progress: Progress): boolean =>
  store.write(PREFIX + day, withVersion(FORMAT, progress));

export const isSaved = (store: Store, day: string): boolean => store.isStored(PREFIX + day);

/** Whether solving the day's puzzle today would add that day to the streak. */
export const mayYetCount = ({ inStreak, help, begunOn }: Progress, day: string, today: string): boolean =>
  !inStreak && help !== 'solution' && (begunOn ?? today) === day && !isLate(day, day, today);

export function streakOn(store: Store, today: string): number {
  const days = store.keys(PREFIX).map((key) => key.slice(PREFIX.length));
  return dailyStreaks(new Set(days.filter((day) => readProgress(store, day).inStreak)), today).streak;
}

import { isObject, isWhole } from '../engine/checks.js';
import type { Suits, Variant } from '../engine/types.js';
import { SUIT_COUNTS, VARIANTS } from '../engine/variants.js';
import { isDay } from '../deals/days.js';
import type { Stored } from './store.js';

/** Each outcome overrules those before it. 'assisted' is a win with the solver's help. */
export const OUTCOMES = ['open', 'abandoned', 'assisted', 'won'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What became of one attempt. Statistics, calendar and local leaderboard are all worked out from these. */
export interface Result {
  id: string;
  outcome: Outcome;
  /** When it got its outcome, in milliseconds since 1970. */
  at: number;
  variant: Variant;
  suits: Suits;
  seed: number;
  score: number;
  moves: number;
  seconds: number;
  day?: string;
  /** Only a win that belongs on the leaderboard has a name, which is empty if the player has given none. */
  name?: string;
}

export type ResultsFault = 'notJson' | 'notStatistics' | 'newerFile' | 'badEntry';

export class ResultsError extends Error {
  constructor(
    readonly fault: ResultsFault,
    readonly place?: { n: number; field: string },
  ) {
    super(fault);
  }
}

const among =
  (choices: readonly unknown[]) =>
  (value: unknown): boolean =>
    choices.includes(value);
const isShortText = (value: unknown): boolean => typeof value === 'string' && value.length <= 1000;

const FIELDS: Record<keyof Result, (value: unknown) => boolean> = {
  id: isShortText,
  outcome: among(OUTCOMES),
  at: isWhole,
  variant: among(VARIANTS),
  suits: among(SUIT_COUNTS),
  seed: isWhole,
  score: isWhole,
  moves: isWhole,
  seconds: isWhole,
  day: (value) => value === undefined || isDay(value),
  name: (value) => value === undefined || isShortText(value),
};

/** Throws a ResultsError that names the first bad field. */
export function parseResults({ results }: Stored): Result[] {
  if (!Array.isArray(results)) throw new ResultsError('notStatistics');
  return results.map((entry: unknown, index) => {
    const fields = Object.entries(FIELDS).map(([field, isGood]) => {
      if (!isObject(entry) || !isGood(entry[field])) throw new ResultsError('badEntry', { n: index + 1, field });
      return [field, entry[field]];
    });
    return Object.fromEntries(fields) as Result;
  });
}

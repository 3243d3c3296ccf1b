import { isObject, isWhole } from '../engine/checks.js';
import type { Suits, Variant } from '../engine/types.js';
import { SUIT_COUNTS, VARIANTS } from '../engine/variants.js';
import { isDay } from './days.js';
import { FORMAT_VERSION, isNewer, type Stored } from './store.js';

/** In the order that they overrule each other. 'assisted' is a win with the solver's help. */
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
  /** Only on a win that belongs on the leaderboard; empty if the player has given none. */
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

const FILE_FORMAT = 'spider-solitaire-statistics';

export const makeResultsFile = (results: readonly Result[]): string =>
  JSON.stringify({ format: FILE_FORMAT, v: FORMAT_VERSION, results }, null, 1);

export function parseResultsFile(bytes: Uint8Array): Result[] {
  let data: unknown;
  try {
    // Windows programs save as UTF-16, with a mark. Any other encoding would garble the names.
    const encoding = { 255: 'utf-16le', 254: 'utf-16be' }[bytes[0]];
    data = JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    throw new ResultsError('notJson');
  }
  if (!isObject(data) || data.format !== FILE_FORMAT) throw new ResultsError('notStatistics');
  if (data.v !== FORMAT_VERSION) throw new ResultsError(isNewer(data) ? 'newerFile' : 'notStatistics');
  return parseResults(data);
}

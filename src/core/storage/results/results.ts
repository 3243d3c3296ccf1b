import { isDay } from '../../deals/days.js';
import { isObject, isWhole } from '../../../engine/checks.js';
import type { Suits, Variant } from '../../../engine/types.js';
import { SUIT_COUNTS, VARIANTS } from '../../../engine/variants.js';
import type { Stored } from '../format.js';

/** Each outcome overrules those before it. 'assisted' is a won game that is neither a win nor a loss. */
export const OUTCOMES = ['open', 'abandoned', 'assisted', 'won'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What a player had done with a deal in other attempts. */
export const HISTORIES = ['none', 'played', 'won'] as const;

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
  /** This and `hints` are missing from results that version 1 noted. */
  undos?: number;
  hints?: number;
  /** This is missing from the results of earlier releases, which count as they always did. */
  before?: (typeof HISTORIES)[number];
  day?: string;
  /** The daily deal was played after its day. */
  late?: true;
  /** The game was won after a verdict of the solver. It is a win, but no best and no first try. */
  unranked?: true;
  /** Only a win that belongs on the leaderboard has a name, which is empty if the player has given none. */
  name?: string;
}

/** One number for a result's variant, suits and seed. */
export const dealKey = ({ variant, suits, seed }: Pick<Result, 'variant' | 'suits' | 'seed'>): number =>
  (seed * VARIANTS.length + VARIANTS.indexOf(variant)) * SUIT_COUNTS.length + SUIT_COUNTS.indexOf(suits);

export const wasPlayedBefore = ({ before = 'none' }: Pick<Result, 'before'>): boolean => before !== 'none';

export const isRankedWin = ({ outcome, unranked }: Result): boolean => outcome === 'won' && !unranked;

/** Results, and the entries among them that this release does not understand but keeps. */
export interface ResultList {
  results: readonly Result[];
  unknown: readonly unknown[];
}

type Check = (value: unknown) => boolean;

const among =
  (choices: readonly unknown[]): Check =>
  (value) =>
    choices.includes(value);
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const isShortText: Check = (value) => typeof value === 'string' && value.length <= 1000;

const CHECKS: Record<keyof Result, Check> = {
  id: isShortText,
  outcome: among(OUTCOMES),
  at: isWhole,
  variant: among(VARIANTS),
  suits: among(SUIT_COUNTS),
  seed: isWhole,
  score: isWhole,
  moves: isWhole,
  seconds: isWhole,
  undos: optional(isWhole),
  hints: optional(isWhole),
  before: optional(among(HISTORIES)),
  day: optional(isDay),
  late: optional(among([true])),
  unranked: optional(among([true])),
  name: optional(isShortText),
};

const FIELDS = Object.keys(CHECKS) as (keyof Result)[];

/** The first field that keeps an entry from being a result, if any does. */
export const badFieldOf = (entry: unknown): keyof Result | undefined =>
  FIELDS.find((field) => !isObject(entry) || !CHECKS[field](entry[field]));

/** A copy of an entry with a result's fields alone, or undefined if it is no result. */
export function readResult(entry: unknown): Result | undefined {
  if (badFieldOf(entry)) return undefined;
  const result: Stored = {};
  for (const field of FIELDS) {
    const value = (entry as Stored)[field];
    if (value !== undefined) result[field] = value;
  }
  return result as unknown as Result;
}

/** Whether a result says more of its game than the one that is known. A win gains a name when it is sent. */
export function isNews(result: Result, known: Result | undefined): boolean {
  if (!known) return true;
  const gain = OUTCOMES.indexOf(result.outcome) - OUTCOMES.indexOf(known.outcome);
  return gain > 0 || (gain === 0 && !!result.name && !known.name);
}

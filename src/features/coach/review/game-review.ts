import { replay } from '../../../engine/record.js';
import { isWon } from '../../../engine/rules.js';
import type { Action, GameRecord, Position } from '../../../engine/types.js';
import { emptyReview } from '../../../solver/review/findings.js';
import type { FullReview } from '../../../solver/review/review-types.js';
import type { Solver } from '../searches.js';
import { findSlips, type Slip } from './slips.js';
import { judgeFairness, plainerWin, type HintsOutcome } from './turning-point.js';

/** Each is also the key of its name. */
export type Verdict = 'provenWin' | 'undecided' | 'provenLoss';

/** All that is known about a game under review. It is replaced, never changed, as more is found. */
export interface GameReview extends FullReview {
  record: GameRecord;
  /** The opening position, and the one after each action. */
  positions: Position[];
  won: boolean;
  searching: boolean;
  /** Whether the search has had all its time. Until then a later position may yet be found winnable. */
  isSettled: boolean;
  hints?: HintsOutcome;
  slips?: Slip[];
}

export function beginReview(record: GameRecord): GameReview {
  const positions = replay(record, record.actions);
  return { ...emptyReview(), record, positions, won: positions.some(isWon), searching: true, isSettled: false };
}

export function verdictAt({ lastWinnable, firstLost }: FullReview, at: number): Verdict {
  if (at <= (lastWinnable ?? -1)) return 'provenWin';
  return at >= (firstLost ?? Infinity) ? 'provenLoss' : 'undecided';
}

/** The first action after which no win is known, and one that wins in its place. */
export function turningPoint(review: GameReview): { at: number; wins: Action } | undefined {
  const { record, isSettled, lastWinnable: at, line } = review;
  return !isSettled || at === null || at === record.actions.length ? undefined : { at, wins: line[0] };
}

/** The win that "Show me" plays: the shortest of a won game, or else the one from the last position that has one. */
export function winToShow({
  won,
  lastWinnable,
  line,
  shortestLine,
}: GameReview): { at: number; line: Action[] } | undefined {
  if (lastWinnable === null) return undefined;
  return won ? { at: 0, line: shortestLine } : { at: lastWinnable, line };
}

type Learn = (found: Partial<GameReview>) => void;

/** Searches the game, and then judges its turning point. */
export async function searchReview(begun: GameReview, { review, solve }: Solver, learn: Learn): Promise<void> {
  const { record, positions } = begun;
  const found = { ...(await review(record, { onProgress: learn })), isSettled: true };
  learn(found);
  const at = turningPoint({ ...begun, ...found })?.at;
  if (at === undefined) return;
  const fairness = await judgeFairness(positions[at], record.actions[at], solve);
  learn(fairness);
  if (!fairness.line) learn({ line: await plainerWin(positions[at], record.actions[at], found.line, solve) });
}

export async function countSlips({ positions, record }: GameReview, signal: AbortSignal, learn: Learn): Promise<void> {
  learn({ slips: await findSlips(positions, record.actions, signal) });
}

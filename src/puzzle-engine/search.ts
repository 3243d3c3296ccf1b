import type { Move } from '../engine/types.js';
import type { GoalTest } from '../engine/goals.js';
import { afterMove, listMoves, type Piles } from '../engine/piles.js';

export interface SearchRules {
  /** The search gives up once it has tried this many moves. */
  maxTries: number;
  /** No longer line is looked for. */
  maxMoves?: number;
  play?: typeof afterMove;
}

export type Found = Move[] | 'impossible' | 'too-large';

interface Line {
  piles: Piles;
  move?: Move;
  before?: Line;
}

/** The search pauses after this many tries, which take a few milliseconds. */
const TRIES_PER_PAUSE = 4000;

const movesOf = ({ move, before }: Line): Move[] => (move && before ? [...movesOf(before), move] : []);

/** Tries every line of one move, then every line of two, and so on. So the first that meets the goal is a shortest. */
export function* searchLines(
  start: Piles,
  isMet: GoalTest,
  { maxTries, maxMoves = Infinity, play = afterMove }: SearchRules,
): Generator<void, Found> {
  const seen = new Set([start.join('\0')]);
  let lines: Line[] = [{ piles: start }];
  let tries = 0;
  for (let length = 1; length <= maxMoves && lines.length; length++) {
    const longer: Line[] = [];
    for (const before of lines) {
      for (const move of listMoves(before.piles)) {
        if (++tries > maxTries) return 'too-large';
        if (tries % TRIES_PER_PAUSE === 0) yield;
        const line = { piles: play(before.piles, move), move, before };
        if (isMet(line.piles)) return movesOf(line);
        const seenBefore = seen.size;
        if (length < maxMoves && seen.add(line.piles.join('\0')).size > seenBefore) longer.push(line);
      }
    }
    lines = longer;
  }
  return 'impossible';
}

import { expect } from '../engine/checks.js';
import { isWon } from '../engine/rules.js';
import type { Position } from '../engine/types.js';
import { encode } from './search/encode.js';
import { winsInEngine } from './search/lines.js';
import type { Runner } from './worker/jobs.js';
import { runInSlices } from './worker/slices.js';
import type { Solution, SolveOptions } from './types.js';
import { SOLVE_WEIGHTS } from './search/weights.js';

export const SOLVE_MS = 10_000;

/** Throws unless each of these options is a length of time. */
export function expectMilliseconds(options: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(options)) {
    expect(typeof value === 'number' && value >= 0, name, 'a number of milliseconds, from 0', value);
  }
}

/** Checks the request, has the runner search, and lets the engine confirm a win. */
export async function solveWith(
  run: Runner,
  position: Position,
  { timeMs = SOLVE_MS, shortenMs = 0, signal }: SolveOptions = {},
): Promise<Solution> {
  expect(Array.isArray(position?.runs), 'solve', 'a position from deal, parseLayout or play', position);
  expectMilliseconds({ timeMs, shortenMs });
  signal?.throwIfAborted();
  if (isWon(position)) return { verdict: 'winnable', actions: [] };

  const solution = await run({ start: encode(position), weights: SOLVE_WEIGHTS, timeMs, shortenMs }, { signal });
  signal?.throwIfAborted();
  if (solution.verdict === 'winnable' && !winsInEngine(position, solution.actions)) return { verdict: 'unknown' };
  return solution;
}

/** Tells whether a position can be won, seeing every card. It searches on this thread, a few milliseconds at a time. */
export const solve = (position: Position, options?: SolveOptions): Promise<Solution> =>
  solveWith(runInSlices, position, options);

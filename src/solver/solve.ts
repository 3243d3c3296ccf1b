import { expect } from '../engine/checks.js';
import { isWon, play } from '../engine/rules.js';
import type { Action, Position } from '../engine/types.js';
import { encode } from './encode.js';
import type { Job } from './search.js';
import { runInSlices } from './slices.js';
import type { Solution, SolveOptions } from './types.js';
import { SOLVE_WEIGHTS } from './weights.js';

/** Does a job, on this thread or another. It rejects once the signal is aborted. */
export type Runner = (job: Job, signal?: AbortSignal) => Promise<Solution>;

function winsInEngine(start: Position, actions: Action[]): boolean {
  let position = start;
  for (const action of actions) {
    const played = play(position, action);
    if (!played.ok) return false;
    position = played.position;
  }
  return isWon(position);
}

/** Checks the request, has the runner search, and lets the engine confirm a win. */
export async function solveWith(
  run: Runner,
  position: Position,
  { timeMs = 10000, shortenMs = 0, signal }: SolveOptions = {},
): Promise<Solution> {
  expect(Array.isArray(position?.runs), 'solve', 'a position from deal, parseLayout or play', position);
  for (const [name, value] of Object.entries({ timeMs, shortenMs })) {
    expect(typeof value === 'number' && value >= 0, name, 'a number of milliseconds, from 0', value);
  }
  signal?.throwIfAborted();
  if (isWon(position)) return { verdict: 'winnable', actions: [] };

  const solution = await run({ start: encode(position), weights: SOLVE_WEIGHTS, timeMs, shortenMs }, signal);
  signal?.throwIfAborted();
  if (solution.verdict === 'winnable' && !winsInEngine(position, solution.actions)) return { verdict: 'unknown' };
  return solution;
}

/** Tells whether a position can be won, seeing every card. It searches on this thread, a few milliseconds at a time. */
export const solve = (position: Position, options?: SolveOptions): Promise<Solution> =>
  solveWith(runInSlices, position, options);

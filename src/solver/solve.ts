import { expect } from '../engine/checks.js';
import { isWon, play } from '../engine/rules.js';
import type { Position } from '../engine/types.js';
import { encode } from './encode.js';
import { PARTS } from './parts.js';
import { createSearch, type Job, type Search } from './search.js';
import type { Solution, SolveOptions } from './types.js';
import { SOLVE_WEIGHTS } from './weights.js';

const SLICE_MS = 4;

export type Runner = (job: Job, signal?: AbortSignal) => Promise<Solution>;

/** Lets waiting input and timers run. A message, unlike a timer, is not delayed in a background tab. */
const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

/** A search that is used again runs as already compiled code. The collector is free to take its memory. */
let idleSearch: WeakRef<Search> | undefined;

export const runInSlices: Runner = async (job, signal) => {
  const search = idleSearch?.deref() ?? createSearch(PARTS);
  idleSearch = undefined;
  try {
    for (const work = search(job); ;) {
      await nextTask();
      signal?.throwIfAborted();
      for (const sliceEnd = performance.now() + SLICE_MS; performance.now() < sliceEnd;) {
        const step = work.next();
        if (step.done) return step.value;
      }
    }
  } finally {
    idleSearch = new WeakRef(search);
  }
};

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

  const solution = await run({ table: encode(position), weights: SOLVE_WEIGHTS, timeMs, shortenMs }, signal);
  signal?.throwIfAborted();
  if (solution.verdict !== 'winnable') return solution;
  for (const action of solution.actions) {
    const played = play(position, action);
    if (!played.ok) return { verdict: 'unknown' };
    position = played.position;
  }
  return isWon(position) ? solution : { verdict: 'unknown' };
}

/** Whether a position can be won, seeing every card. Searches on this thread, a few milliseconds at a time. */
export const solve = (position: Position, options?: SolveOptions): Promise<Solution> =>
  solveWith(runInSlices, position, options);

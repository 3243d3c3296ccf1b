import { isDeadlocked } from './deadlock.js';
import { FIRST_LIMIT, FIRST_WIDTH, MAX_PASSES, type Passes, type Problem } from './passes.js';
import type { Solution } from '../types.js';
import { withinTime, type Work } from './work.js';

export interface VerdictJob extends Problem {
  kind?: 'verdict';
  timeMs: number;
  shortenMs: number;
}

const WIDTH_GROWTH = 1.6;

/** Looks for a verdict on one position until the time is up, and then for a shorter win. */
export function* searchForVerdict(passes: Passes, job: VerdictJob): Work<Solution> {
  /** This is the best answer so far, which stands whenever the time runs out. */
  let solution = { verdict: 'unknown' } as Solution;

  /** Takes turns at finding a win and at ruling one out, each time with more room. */
  function* decide(): Work {
    for (let pass = 0; pass < MAX_PASSES && solution.verdict === 'unknown'; pass++) {
      const limit = FIRST_LIMIT * 2 ** pass;
      const actions = yield* passes.findWin(job, pass, FIRST_WIDTH * WIDTH_GROWTH ** pass);
      if (actions) solution = { verdict: 'winnable', actions };
      else if (pass === 0 && (yield* isDeadlocked(job.start))) solution = { verdict: 'unwinnable' };
      else if (pass % 2 === 0 && limit < 2 * passes.capacity.positions) solution = yield* passes.exhaust(job, limit);
    }
  }

  yield* withinTime(job.timeMs, decide());
  if (solution.verdict !== 'winnable') return solution;
  const win = solution;
  const shorten = passes.findShortWins(job, MAX_PASSES, (actions) => {
    if (actions.length < win.actions.length) win.actions = actions;
  });
  yield* withinTime(job.shortenMs, shorten);
  return win;
}

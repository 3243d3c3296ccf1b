import { isWon } from '../../engine/rules.js';
import type { Action, Position } from '../../engine/types.js';
import { isDeadlocked } from '../search/deadlock.js';
import { encode } from '../search/encode.js';
import { Findings } from './findings.js';
import { FIRST_LIMIT, FIRST_WIDTH, MAX_PASSES, NODES_PER_PAUSE, type Passes, type Problem } from '../search/passes.js';
import type { Bookmark, FullReview } from './review-types.js';
import type { Weights } from '../search/weights.js';
import { countPauses, withinTime, type Work } from '../search/work.js';

export interface ReviewJob {
  kind: 'review';
  /** The opening position, and the one after each action. */
  positions: Position[];
  actions: Action[];
  weights: Weights;
  timeMs: number;
  from?: FullReview;
}

/** A game that went wrong is won, if at all, by long detours. So probes take turns at the solver's later passes. */
const FIRST_PROBE_PASS = 12;
const PROBE_PASSES = 13;
const FIRST_PROBE_WIDTH = 100;
/** Each probe that fails makes the next this much wider. */
const PROBE_GROWTH = 1.09;
/** Above 1, this draws the probes towards the last proven win. */
const PROBE_SKEW = 1.5;
const MAX_FAILED_PROBES = 200;
/** Multiples of this spread evenly between 0 and 1, however many are taken. */
const GOLDEN_SECTION = 0.618034;
const LIMIT_GROWTH = 4;
/** Proofs of a loss get this share of the beams' effort, and some pauses more so that the cheap ones come first. */
const PROOF_SHARE = 0.6;
const PROOF_HEAD_START = 400;
/** The line of a game that is not won is shortened only briefly, since the player is waiting for the verdicts. */
const BRIEF_SHORTENING_PASSES = 4;

const firstBookmark = (last: number): Bookmark => ({
  stage: 0,
  halvedTo: last + 1,
  walkedTo: last + 1,
  probes: 0,
  failedProbes: 0,
  beamEffort: 0,
  proof: { effort: 0, limit: FIRST_LIMIT, stride: 1 },
});

/**
 * Finds where a game's proven wins end and its proven losses begin. Effort is counted in pauses, not in time,
 * so a longer search does just what a shorter one does, and then goes on.
 */
export function* searchGame(
  passes: Passes,
  job: ReviewJob,
  onProgress?: (review: FullReview) => void,
): Work<FullReview> {
  const { positions, actions, weights, from } = job;
  const last = actions.length;
  const findings = new Findings(positions, actions, onProgress);
  const problemAt = (at: number): Problem => ({ start: encode(positions[at]), weights });
  const earlier = from?.bookmark ?? firstBookmark(last);
  const proof = { ...earlier.proof };
  const bookmark = { ...earlier, proof };

  /** Says whether the position was won. */
  function* tryToWin(at: number, pass = 0, width = FIRST_WIDTH): Work<boolean> {
    const [line, effort] = yield* countPauses(passes.findWin(problemAt(at), pass, width));
    bookmark.beamEffort += effort;
    if (line) findings.noteWin(at, line);
    return line !== undefined;
  }

  /** Gives a first answer quickly. It may fall far short, since it takes a failed try for a loss. */
  function* halve(): Work {
    while (bookmark.halvedTo > findings.won + 1) {
      const at = bookmark.halvedTo > last ? last : Math.floor((findings.won + bookmark.halvedTo) / 2);
      if (!(yield* tryToWin(at))) bookmark.halvedTo = at;
    }
  }

  /** Catches an easy win that lies beyond hard positions. */
  function* walkBack(): Work {
    for (let at = Math.min(findings.lost, bookmark.walkedTo) - 1; at > findings.won; at--) {
      if (!findings.wayBackTo(at)) yield* tryToWin(at);
      bookmark.walkedTo = at;
    }
  }

  function* isLost(at: number): Work<boolean> {
    const problem = problemAt(at);
    if (yield* isDeadlocked(problem.start)) return true;
    const solution = yield* passes.exhaust(problem, proof.limit);
    if (solution.verdict === 'winnable') findings.noteWin(at, solution.actions);
    return solution.verdict === 'unwinnable';
  }

  /** Pushes the proven loss back in growing strides. Where even one step fails, the next proof gets more room. */
  function* tryToProve(): Work {
    const at = Math.max(findings.lost - proof.stride, findings.won + 1);
    const [lost, effort] = yield* countPauses(isLost(at));
    proof.effort += effort;
    if (lost) findings.noteLoss(at);
    else if (at === findings.lost - 1) proof.limit *= LIMIT_GROWTH;
    proof.stride = lost ? 2 * proof.stride : 1;
  }

  function* proveWhileDue(): Work {
    const hasRoom = (): boolean => proof.limit < LIMIT_GROWTH * passes.capacity.positions;
    const isDue = (): boolean =>
      proof.effort + proof.limit / NODES_PER_PAUSE < PROOF_SHARE * bookmark.beamEffort + PROOF_HEAD_START;
    while (!findings.isSettled && hasRoom() && isDue()) yield* tryToProve();
  }

  /** Tries positions all over the gap, but most often those just beyond the last proven win. */
  function* probe(): Work {
    // An earlier search may have stopped among the proofs that follow a probe.
    if (bookmark.probes) yield* proveWhileDue();
    while (!findings.isSettled && bookmark.failedProbes < MAX_FAILED_PROBES) {
      const count = bookmark.probes + 1;
      const gap = findings.lost - findings.won - 1;
      const at = findings.won + 1 + Math.floor(gap * ((count * GOLDEN_SECTION) % 1) ** PROBE_SKEW);
      const width = FIRST_PROBE_WIDTH * PROBE_GROWTH ** bookmark.failedProbes;
      if (!(yield* tryToWin(at, FIRST_PROBE_PASS + (count % PROBE_PASSES), width))) bookmark.failedProbes++;
      bookmark.probes = count;
      yield* proveWhileDue();
    }
  }

  const shorten = (at: number, passCount: number): Work =>
    passes.findShortWins(problemAt(at), passCount, (line) => findings.noteWin(at, line));

  let isFinished = false;
  function* search(): Work {
    if (findings.won === last) return yield* shorten(0, MAX_PASSES);
    const stages = [halve, proveWhileDue, walkBack, probe];
    for (; bookmark.stage < stages.length; bookmark.stage++) yield* stages[bookmark.stage]();
    isFinished = true;
    if (findings.won >= 0) yield* shorten(findings.won, BRIEF_SHORTENING_PASSES);
  }

  if (from) findings.restore(from);
  if (isWon(positions[last])) findings.noteWin(last, []);
  yield* withinTime(job.timeMs, search());
  return { ...findings.review, timedOut: !isFinished && !findings.isSettled, bookmark };
}

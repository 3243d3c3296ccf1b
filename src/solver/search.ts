import type { Action } from '../engine/types.js';
import type { Parts } from './parts.js';
import type { Solution, Table, Work } from './types.js';
import type { Weights } from './weights.js';

/** All that a search needs to know, as plain data that can be posted to a worker. */
export interface Job {
  table: Table;
  weights: Weights;
  timeMs: number;
  shortenMs: number;
}

/** Looks for a verdict until the time is up. One job at a time, but a job may be dropped at any pause. */
export type Search = (job: Job) => Work<Solution>;

/** Self-contained: the worker is made from this function's text. */
export function createSearch([
  createPrices,
  createPiles,
  createTree,
  createQueue,
  createMoves,
  createBeam,
  isDeadlocked,
]: Parts): Search {
  // 63 bytes a position, 26 a pile and 10 a queued move come to 117 MB, which is touched only as it is needed.
  const MAX_POSITIONS = 1_550_000;
  const MAX_PILES = 1 << 19;
  const MAX_QUEUED = 1 << 19;
  const FIRST_WIDTH = 48;
  const MAX_WIDTH = 4000;
  const MAX_PASSES = 40;
  const POSITIONS_PER_WIDTH = 400;

  let table: Table;
  let weights: Weights;
  let solution: Solution;
  let actionCost = 0;
  const queue = createQueue(MAX_QUEUED);
  const piles = createPiles(createPrices(MAX_PILES));
  const tree = createTree(piles, MAX_POSITIONS);
  const forEachMove = createMoves(piles, tree);
  const beam = createBeam(piles, tree, queue, forEachMove, {
    toll: (_node, change) => change + actionCost,
    add: tree.addChild,
    needsFilling: (node) => !tree.spacesAllowDeal(node),
  });

  /** One try at a win, a stock row at a time. A failure proves nothing. */
  function* findLine(width: number, patience: number, passWeights: Weights): Work<Action[] | undefined> {
    piles.reset(passWeights);
    let first = tree.reset(table, width * POSITIONS_PER_WIDTH, false);
    while (first < tree.end() && tree.hasStock(first)) {
      yield* beam.explore(first, width, patience);
      yield* beam.fillSpaces(first, width);
      first = yield* beam.deal(first, width);
    }
    const won = yield* beam.explore(first, width, 3 * patience);
    if (won && !tree.isFull()) return tree.lineTo(won);
  }

  /** Visits every position that can be reached, unless there are more than `limit`. */
  function* exhaust(limit: number): Work<Solution> {
    piles.reset(weights);
    for (let node = tree.reset(table, limit, true); node < tree.end(); node++) {
      if (!tree.hasStock(node) && tree.isClear(node)) return { verdict: 'winnable', actions: tree.lineTo(node) };
      forEachMove(node, true, true, tree.addChild);
      if (tree.hasStock(node) && tree.spacesAllowDeal(node)) tree.addChild(node, 0, 0);
      if (tree.isFull() || tree.end() > limit) return solution;
      if (node % 128 === 0) yield;
    }
    return { verdict: 'unwinnable' };
  }

  /** Takes turns at finding a win and at ruling one out, each time with more room. */
  function* decide(): Work {
    for (let pass = 0; pass < MAX_PASSES && solution.verdict === 'unknown'; pass++) {
      const width = Math.min(FIRST_WIDTH * 1.6 ** pass, MAX_WIDTH) | 0;
      // A hard deal needs long detours, and each pass weighs things anew so as not to fail in the same way.
      actionCost = weights.action / (1 + pass);
      const actions = yield* findLine(width, 5 + pass, {
        ...weights,
        hidden: weights.hidden + 30 * Math.sin(2 * pass),
        floor: weights.floor + 50 * Math.sin(5 * pass),
      });
      const limit = 8000 * 2 ** pass;
      if (actions) solution = { verdict: 'winnable', actions };
      else if (!pass && (yield* isDeadlocked(table))) solution = { verdict: 'unwinnable' };
      else if (pass % 2 === 0 && limit < 2 * MAX_POSITIONS) solution = yield* exhaust(limit);
    }
  }

  /** Searches again and again, wider, and with dearer actions for as long as that still wins. */
  function* shorten(): Work {
    actionCost = 1.5 * weights.action;
    for (let pass = 1; pass < MAX_PASSES && solution.verdict === 'winnable'; pass++) {
      const actions = yield* findLine(2 * FIRST_WIDTH * pass, 6, weights);
      if (actions && actions.length < solution.actions.length) solution.actions = actions;
      actionCost *= actions ? 1.12 : 0.85;
    }
  }

  function* within(ms: number, work: Work): Work {
    for (const deadline = performance.now() + ms; performance.now() < deadline && !work.next().done;) yield;
  }

  return function* (job) {
    ({ table, weights } = job);
    solution = { verdict: 'unknown' };
    queue.clear();
    yield* within(job.timeMs, decide());
    yield* within(job.shortenMs, shorten());
    return solution;
  };
}

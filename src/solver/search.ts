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

/** Looks for a verdict until the time is up. Self-contained: the worker is made from this function's text. */
export function* search(
  [createPiles, createTree, createQueue, createMoves, createBeam]: Parts,
  { table, weights, timeMs, shortenMs }: Job,
): Work<Solution> {
  const MAX_POSITIONS = 1_700_000;
  const FIRST_WIDTH = 128;
  const MAX_WIDTH = 4096;
  const PATIENCE = 10;
  let deadline = performance.now() + timeMs;
  const piles = createPiles(1 << 19);
  const tree = createTree(piles, MAX_POSITIONS);
  const queue = createQueue(1 << 19);
  const forEachMove = createMoves(piles, tree);
  let solution: Solution = { verdict: 'unknown' };

  function start(passWeights: Weights, expectedSize: number, exact: boolean): void {
    piles.reset(passWeights);
    tree.reset(table, expectedSize, exact);
    tree.addRoot(table);
  }

  function* beamPass(passWeights: Weights, width: number): Work<Action[] | undefined> {
    start(passWeights, width * 400, false);
    const beam = createBeam(piles, tree, queue, forEachMove, passWeights, width);
    let first = 1;
    while (first < tree.end() && tree.hasStock(first)) {
      yield* beam.explore(first, PATIENCE);
      yield* beam.fillSpaces(first);
      first = yield* beam.deal(first, 2);
    }
    const won = yield* beam.explore(first, 2 * PATIENCE);
    if (won && !tree.isFull()) return tree.lineTo(won);
  }

  /** Visits every position that can be reached, unless there are more than `limit`. */
  function* exhaust(limit: number): Work<Solution> {
    start(weights, limit, true);
    for (let node = 1; node < tree.end(); node++) {
      if (!tree.hasStock(node) && !tree.cardCount(node)) return { verdict: 'winnable', actions: tree.lineTo(node) };
      forEachMove(node, true, true, tree.addChild);
      if (tree.hasStock(node) && tree.spacesAllowDeal(node)) tree.addChild(node, 0, 0);
      if (tree.isFull() || tree.end() > limit) return solution;
      if (node % 128 === 0) yield;
    }
    return { verdict: 'unwinnable' };
  }

  function* run(): Work {
    for (let width = FIRST_WIDTH; solution.verdict === 'unknown'; width = Math.min(2 * width, MAX_WIDTH)) {
      const actions = yield* beamPass(weights, width);
      solution = actions ? { verdict: 'winnable', actions } : yield* exhaust(width * 50);
    }
    deadline = performance.now() + shortenMs;
  }

  for (const work = run(); !work.next().done && performance.now() < deadline;) yield;
  return solution;
}

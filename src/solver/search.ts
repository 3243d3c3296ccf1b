import type { Action } from '../engine/types.js';
import { DEAL } from './encoded-action.js';
import { createBeam } from './beam.js';
import { isDeadlocked } from './deadlock.js';
import type { EncodedPosition } from './encode.js';
import { ALL_MOVES, createMoveLister } from './moves.js';
import { createStacks } from './stacks.js';
import { createQueue } from './queue.js';
import { createTree, NO_NODE } from './tree.js';
import type { Solution } from './types.js';
import type { Weights } from './weights.js';
import { withinTime, type Work } from './work.js';

/** All that a search needs to know, as plain data that can be posted to a worker. */
export interface Job {
  start: EncodedPosition;
  weights: Weights;
  timeMs: number;
  shortenMs: number;
}

/** Looks for a verdict until the time is up. It does one job at a time, but a job may be dropped at any pause. */
export type Search = (job: Job) => Work<Solution>;

/** How many of each thing a search has room for. */
export interface Capacity {
  positions: number;
  stacks: number;
  queuedActions: number;
}

/** At 63 bytes a position, 26 a stack and 10 a queued action this is 117 MB, which is touched only as it is needed. */
export const CAPACITY: Capacity = { positions: 1_550_000, stacks: 524_288, queuedActions: 524_288 };

const MAX_PASSES = 40;
const FIRST_WIDTH = 48;
const WIDTH_GROWTH = 1.6;
const MAX_WIDTH = 4000;
/** A beam visits about this many positions for each unit of its width. */
const POSITIONS_PER_WIDTH = 400;
const FIRST_PATIENCE = 5;
const SHORTENING_PATIENCE = 6;
/** The first exhaustive search visits at most this many positions. */
const FIRST_LIMIT = 8000;
const NODES_PER_PAUSE = 128;

/** Each pass weighs things a little differently, so that it doesn't fail as the last one did. */
const weightsForPass = (weights: Weights, pass: number): Weights => ({
  ...weights,
  hidden: weights.hidden + 30 * Math.sin(2 * pass),
  floor: weights.floor + 50 * Math.sin(5 * pass),
});

export function createSearch(capacity = CAPACITY): Search {
  let start: EncodedPosition;
  let weights: Weights;
  /** This is the best answer so far, which stands whenever the time runs out. */
  let solution: Solution;
  let actionCost = 0;
  const queue = createQueue(capacity.queuedActions);
  const stacks = createStacks(capacity.stacks);
  const tree = createTree(stacks, capacity.positions);
  const forEachMove = createMoveLister(stacks, tree);
  const beam = createBeam(stacks, tree, queue, forEachMove, {
    scoreMove: (_node, change) => change + actionCost,
    play: tree.addChild,
    needsFilling: (node) => !tree.spacesAllowDeal(node),
  });

  /** Makes one try at a win, a stock row at a time. A failure proves nothing. */
  function* findLine(width: number, patience: number, passWeights: Weights): Work<Action[] | undefined> {
    stacks.reset(passWeights);
    let first = tree.reset(start, { expectedSize: width * POSITIONS_PER_WIDTH, exact: false });
    while (first < tree.end() && tree.hasStock(first)) {
      yield* beam.explore(first, width, patience);
      yield* beam.fillSpaces(first, width);
      first = yield* beam.deal(first, width);
    }
    // After the last deal there is nothing else to try, so the beam is more patient.
    const won = yield* beam.explore(first, width, 3 * patience);
    return won === NO_NODE || tree.isFull() ? undefined : tree.lineTo(won);
  }

  /** Visits every position that can be reached, unless there are more than `limit`. */
  function* exhaust(limit: number): Work<Solution> {
    stacks.reset(weights);
    const root = tree.reset(start, { expectedSize: limit, exact: true });
    for (let node = root; node < tree.end(); node++) {
      if (!tree.hasStock(node) && tree.isClear(node)) return { verdict: 'winnable', actions: tree.lineTo(node) };
      forEachMove(node, ALL_MOVES, tree.addChild);
      if (tree.hasStock(node) && tree.spacesAllowDeal(node)) tree.addChild(node, DEAL, 0);
      if (tree.isFull() || tree.end() > limit) return { verdict: 'unknown' };
      if (node % NODES_PER_PAUSE === 0) yield;
    }
    return { verdict: 'unwinnable' };
  }

  /** Takes turns at finding a win and at ruling one out, each time with more room. */
  function* decide(): Work {
    for (let pass = 0; pass < MAX_PASSES && solution.verdict === 'unknown'; pass++) {
      const width = Math.floor(Math.min(FIRST_WIDTH * WIDTH_GROWTH ** pass, MAX_WIDTH));
      const limit = FIRST_LIMIT * 2 ** pass;
      // A hard deal needs long detours, so actions get cheaper.
      actionCost = weights.action / (1 + pass);
      const actions = yield* findLine(width, FIRST_PATIENCE + pass, weightsForPass(weights, pass));
      if (actions) solution = { verdict: 'winnable', actions };
      else if (pass === 0 && (yield* isDeadlocked(start))) solution = { verdict: 'unwinnable' };
      else if (pass % 2 === 0 && limit < 2 * capacity.positions) solution = yield* exhaust(limit);
    }
  }

  /** Searches again and again, wider, and with dearer actions for as long as that still wins. */
  function* shorten(): Work {
    actionCost = 1.5 * weights.action;
    for (let pass = 1; pass < MAX_PASSES && solution.verdict === 'winnable'; pass++) {
      const actions = yield* findLine(2 * FIRST_WIDTH * pass, SHORTENING_PATIENCE, weights);
      if (actions && actions.length < solution.actions.length) solution.actions = actions;
      actionCost *= actions ? 1.12 : 0.85;
    }
  }

  return function* (job) {
    start = job.start;
    weights = job.weights;
    solution = { verdict: 'unknown' };
    // The last job may have been dropped in the middle of a round.
    queue.clear();
    yield* withinTime(job.timeMs, decide());
    yield* withinTime(job.shortenMs, shorten());
    return solution;
  };
}

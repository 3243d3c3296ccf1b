import type { Action } from '../../engine/types.js';
import { createBeam } from './beam.js';
import type { EncodedPosition } from './encode.js';
import { DEAL } from './encoded-action.js';
import { ALL_MOVES, createMoveLister } from './moves.js';
import { createQueue } from './queue.js';
import { createStacks } from './stacks.js';
import { createTree, NO_NODE } from './tree.js';
import type { Solution } from '../types.js';
import type { Weights } from './weights.js';
import type { Work } from './work.js';

/** How many of each thing a search has room for. */
export interface Capacity {
  positions: number;
  stacks: number;
  queuedActions: number;
}

/** A position to search, and the prices to search it with. */
export interface Problem {
  start: EncodedPosition;
  weights: Weights;
}

/** The single tries that a search is made of. They share their memory, so one runs at a time, but may be dropped at any pause. */
export interface Passes {
  capacity: Capacity;
  /** Makes one try at a win, the more patient the later the pass. A failure proves nothing. */
  findWin(problem: Problem, pass: number, width: number): Work<Action[] | undefined>;
  /** Searches again and again, wider, and with dearer actions for as long as that still wins. */
  findShortWins(problem: Problem, passCount: number, onWin: (actions: Action[]) => void): Work;
  /** Visits every position that can be reached, unless there are more than `limit`. */
  exhaust(problem: Problem, limit: number): Work<Solution>;
}

export const MAX_PASSES = 40;
/** The first exhaustive search visits at most this many positions. */
export const FIRST_LIMIT = 8000;
export const NODES_PER_PAUSE = 128;
export const FIRST_WIDTH = 48;
const MAX_WIDTH = 4000;
/** A beam visits about this many positions for each unit of its width. */
const POSITIONS_PER_WIDTH = 400;
const FIRST_PATIENCE = 5;
const SHORTENING_PATIENCE = 6;

/** Each pass weighs things a little differently, so that it doesn't fail as the last one did. */
const weightsForPass = (weights: Weights, pass: number): Weights => ({
  ...weights,
  hidden: weights.hidden + 30 * Math.sin(2 * pass),
  floor: weights.floor + 50 * Math.sin(5 * pass),
});

export function createPasses(capacity: Capacity): Passes {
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

  /** Runs the beam, a stock row at a time. */
  function* findLine({ start, weights }: Problem, width: number, patience: number): Work<Action[] | undefined> {
    // The last pass may have been dropped in the middle of a round.
    queue.clear();
    stacks.reset(weights);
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

  return {
    capacity,

    findWin({ start, weights }, pass, width) {
      // A hard deal needs long detours, so actions get cheaper.
      actionCost = weights.action / (1 + pass);
      return findLine(
        { start, weights: weightsForPass(weights, pass) },
        Math.floor(Math.min(width, MAX_WIDTH)),
        FIRST_PATIENCE + pass,
      );
    },

    *findShortWins(problem, passCount, onWin) {
      actionCost = 1.5 * problem.weights.action;
      for (let pass = 1; pass < passCount; pass++) {
        const actions = yield* findLine(problem, 2 * FIRST_WIDTH * pass, SHORTENING_PATIENCE);
        if (actions) onWin(actions);
        actionCost *= actions ? 1.12 : 0.85;
      }
    },

    *exhaust({ start, weights }, limit) {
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
    },
  };
}

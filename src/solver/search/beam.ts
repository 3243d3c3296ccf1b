import { DEAL } from './encoded-action.js';
import { FILLING_MOVES, type ForEachMove, LIKELY_MOVES, type Visit } from './moves.js';
import type { Stacks } from './stacks.js';
import type { Queue } from './queue.js';
import { NO_NODE, type Tree } from './tree.js';
import type { Work } from './work.js';

// These keep the stretches between pauses short, so that a slice of work ends on time.
const NODES_PER_PAUSE = 256;
const TRIES_PER_PAUSE = 1024;

/** The steps of a beam search between two deals. Each works on the nodes from `first` to the end, and adds to them. */
export interface Beam {
  /**
   * Plays on until `patience` moves in a row bring no gain, or the tree passes the node `limit`.
   * It gives a node whose columns are all empty, or `NO_NODE`.
   */
  explore(first: number, width: number, patience: number, limit?: number): Work<number>;
  /** Fills the spaces of the best positions that have some, so that they can be dealt on. */
  fillSpaces(first: number, width: number): Work;
  /** Deals on the best positions, and gives the first of the resulting nodes. */
  deal(first: number, width: number): Work<number>;
}

/** The solver's beam and that of the hints differ only in these. */
export interface Policy {
  /** Gives what a move adds to the score of its line, from the change in the position's cost. */
  scoreMove(node: number, change: number): number;
  /** Plays an action that the beam has chosen. */
  play(node: number, action: number, score: number): void;
  needsFilling(node: number): boolean;
}

export function createBeam({ cost }: Stacks, tree: Tree, queue: Queue, forEachMove: ForEachMove, policy: Policy): Beam {
  const { scores, stackAt, end } = tree;
  const { scoreMove, play, needsFilling } = policy;

  // The queue takes only whole scores.
  const offer: Visit = (node, move, change) => queue.add(node, move, (scores[node] + scoreMove(node, change)) | 0);
  const offerMoves = (node: number): void => forEachMove(node, LIKELY_MOVES, offer);

  function offerFills(node: number): void {
    if (needsFilling(node)) forEachMove(node, FILLING_MOVES, offer);
  }

  /** Uses the queue only to sort the nodes, so the action is never played. */
  function offerUnfilled(node: number): void {
    if (needsFilling(node)) queue.add(node, DEAL, scores[node]);
  }

  function offerDeal(node: number): void {
    if (!tree.spacesAllowDeal(node)) return;
    let score = scores[node];
    for (let column = tree.columnCount() - 1; column >= 0; column--) {
      score += cost[tree.dealtStack(node, column)] - cost[stackAt(node, column)];
    }
    queue.add(node, DEAL, score);
  }

  function* gather(first: number, offerFrom: (node: number) => void): Work {
    for (let node = first; node < end(); node++) {
      offerFrom(node);
      if (node % NODES_PER_PAUSE === 0) yield;
    }
  }

  /** Plays one round, which makes the best `width` new positions that are on offer, and gives the first of them. */
  function* advance(first: number, width: number, offerFrom: (node: number) => void): Work<number> {
    yield* gather(first, offerFrom);
    const firstNew = tree.startRound();
    if (tree.isFull()) queue.clear();
    for (let tries = 1; end() < firstNew + width; tries++) {
      if (!queue.pop(play)) break;
      if (tries % TRIES_PER_PAUSE === 0) yield;
    }
    queue.clear();
    return firstNew;
  }

  return {
    *explore(first, width, patience, limit = Infinity) {
      let bestScore = Infinity;
      let roundsWithoutGain = 0;
      let round = first;
      while (round < end()) {
        for (let node = round; node < end(); node++) {
          if (tree.isClear(node)) return node;
        }
        // A round's nodes are made cheapest first.
        if (scores[round] < bestScore) {
          bestScore = scores[round];
          roundsWithoutGain = 0;
        }
        if (roundsWithoutGain === patience || end() > limit) break;
        roundsWithoutGain++;
        round = yield* advance(round, width, offerMoves);
      }
      return NO_NODE;
    },

    *fillSpaces(first, width) {
      const chosen: number[] = [];
      const choose = (node: number): void => void chosen.push(node);
      yield* gather(first, offerUnfilled);
      while (chosen.length < width / 2) {
        if (!queue.pop(choose)) break;
      }
      queue.clear();

      // The first round plays only from the chosen nodes. Each later one fills one more space.
      for (const node of chosen) offerFills(node);
      let round = yield* advance(end(), width, offerFills);
      while (round < end()) round = yield* advance(round, width, offerFills);
    },

    deal: (first, width) => advance(first, width, offerDeal),
  };
}

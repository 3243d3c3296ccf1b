import type { Moves, Visit } from './moves.js';
import type { Piles } from './piles.js';
import type { Queue } from './queue.js';
import type { Tree } from './tree.js';
import type { Work } from './types.js';

export interface Beam {
  /** Plays on until `patience` moves in a row bring no gain, or the tree reaches `limit`. Gives a clear table, or 0. */
  explore(first: number, width: number, patience: number, limit?: number): Work<number>;
  /** Fills the spaces of the best positions that have some, so that they can be dealt on. */
  fillSpaces(first: number, width: number): Work;
  /** Deals on the best positions, and gives the first result. */
  deal(first: number, width: number): Work<number>;
}

/** Where the solver's search and the hints' differ. */
export interface Policy {
  /** What a move adds to the score of its line, given the change in the position's cost. */
  toll(node: number, change: number): number;
  /** Makes a move that the beam has chosen. */
  add: Visit;
  needsFilling(node: number): boolean;
}

/**
 * The steps of a beam search between two deals. Each works on the positions from `first` to the end of the tree,
 * and adds to them. Self-contained: the worker is made from this function's text.
 */
export function createBeam({ cost }: Piles, tree: Tree, queue: Queue, forEachMove: Moves, policy: Policy): Beam {
  const { scores, pileAt, end } = tree;
  const { toll, add, needsFilling } = policy;

  const offer: Visit = (node, move, change) => queue.add(node, move, (scores[node] + toll(node, change)) | 0);
  const offerMoves = (node: number): void => forEachMove(node, true, false, offer);

  function offerFills(node: number): void {
    if (needsFilling(node)) forEachMove(node, false, true, offer);
  }

  function offerUnfilled(node: number): void {
    if (needsFilling(node)) queue.add(node, 0, scores[node]);
  }

  function offerDeal(node: number): void {
    if (!tree.spacesAllowDeal(node)) return;
    let score = scores[node];
    for (let column = tree.columnCount(); column--;)
      score += cost[tree.dealtPile(node, column)] - cost[pileAt(node, column)];
    queue.add(node, 0, score);
  }

  function* gather(first: number, offerAll: (node: number) => void): Work {
    for (let node = first; node < end(); node++) {
      offerAll(node);
      if (node % 256 === 0) yield;
    }
  }

  /** One round: makes the best `width` new positions that are on offer, and gives the first of them. */
  function* advance(first: number, width: number, offerAll: (node: number) => void): Work<number> {
    yield* gather(first, offerAll);
    first = tree.startRound();
    if (tree.isFull()) queue.clear();
    for (let tried = 1; end() < first + width && queue.pop(add); tried++) if (tried % 1024 === 0) yield;
    queue.clear();
    return first;
  }

  return {
    *explore(first: number, width: number, patience: number, limit = Infinity): Work<number> {
      for (let best = Infinity, idle = 0; first < end();) {
        for (let node = first; node < end(); node++) if (tree.isClear(node)) return node;
        if (scores[first] < best) {
          best = scores[first];
          idle = 0;
        }
        if (idle++ === patience || end() > limit) break;
        first = yield* advance(first, width, offerMoves);
      }
      return 0;
    },

    *fillSpaces(first: number, width: number): Work {
      const chosen: number[] = [];
      const choose: Visit = (node) => chosen.push(node);
      yield* gather(first, offerUnfilled);
      while (chosen.length < width / 2 && queue.pop(choose));
      queue.clear();
      chosen.forEach(offerFills);
      first = end();
      do first = yield* advance(first, width, offerFills);
      while (first < end());
    },

    deal: (first: number, width: number): Work<number> => advance(first, width, offerDeal),
  };
}

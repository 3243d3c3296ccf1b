import type { Moves, Visit } from './moves.js';
import type { Piles } from './piles.js';
import type { Queue } from './queue.js';
import type { Tree } from './tree.js';
import type { Work } from './types.js';
import type { Weights } from './weights.js';

export type Beam = ReturnType<typeof createBeam>;

/**
 * The steps of a beam search between two deals. Each works on the positions from `first` to the end of the tree,
 * and adds to them. Self-contained: the worker is made from this function's text.
 */
export function createBeam(
  { top, cost }: Piles,
  tree: Tree,
  queue: Queue,
  forEachMove: Moves,
  weights: Weights,
  width: number,
) {
  const UNKNOWN = 15;
  const { scores, pileAt, end } = tree;
  const columns = tree.columnCount();
  const chosen = new Int32Array(width);
  let share = 1;
  let actionCost = 0;

  function hasTurnedUnknown(node: number): boolean {
    for (let column = 0; column < columns; column++) if (top[pileAt(node, column)] === UNKNOWN) return true;
    return false;
  }

  const offer: Visit = (node, move, change) => queue.add(node, move, (scores[node] + change * share + actionCost) | 0);

  function offerMoves(node: number, filling: boolean): void {
    const unsure = hasTurnedUnknown(node);
    share = unsure ? weights.trust / 100 : 1;
    actionCost = unsure ? weights.laterAction : weights.action;
    forEachMove(node, !filling, filling, offer);
  }

  const needsFilling = (node: number): boolean => !tree.spacesAllowDeal(node) && !hasTurnedUnknown(node);

  function offerDeal(node: number): void {
    if (!tree.spacesAllowDeal(node)) return;
    let score = scores[node];
    for (let column = 0; column < columns; column++)
      score += cost[tree.dealtPile(node, column)] - cost[pileAt(node, column)];
    queue.add(node, 0, score);
  }

  /** Gathers offers for the positions from `first` on, and makes the best `count` new ones. Gives the first of those. */
  function* advance(first: number, count: number, gather: (node: number) => void): Work<number> {
    const last = end();
    for (let node = first; node < last; node++) {
      gather(node);
      if (node % 256 === 0) yield;
    }
    for (let tried = 1; end() < last + count && queue.pop(tree.addChild); tried++) if (tried % 1024 === 0) yield;
    queue.clear();
    return last;
  }

  const offerPlay = (node: number): void => offerMoves(node, false);
  const offerFill = (node: number): void => {
    if (needsFilling(node)) offerMoves(node, true);
  };

  return {
    hasTurnedUnknown,

    /** Plays on until `patience` moves in a row bring no gain. Gives a position with a clear table, or else 0. */
    *explore(first: number, patience: number): Work<number> {
      for (let best = Infinity, idle = 0; first < end() && idle++ < patience;) {
        if (!tree.cardCount(first)) return first;
        if (scores[first] < best) {
          best = scores[first];
          idle = 0;
        }
        first = yield* advance(first, width, offerPlay);
      }
      return 0;
    },

    /** Fills the spaces of the best positions that have some, so that they can be dealt on. */
    *fillSpaces(first: number): Work {
      for (let node = first; node < end(); node++) if (needsFilling(node)) queue.add(node, 0, scores[node]);
      let count = 0;
      const choose = (node: number): void => {
        chosen[count++] = node;
      };
      while (count < width / 2 && queue.pop(choose));
      queue.clear();
      while (count) offerFill(chosen[--count]);
      for (first = end(); (first = yield* advance(first, width, offerFill)) < end(););
    },

    /** Deals on the best positions, and gives the first result. */
    deal: (first: number, breadth: number): Work<number> => advance(first, width * breadth, offerDeal),
  };
}

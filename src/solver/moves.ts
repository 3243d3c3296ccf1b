import type { Piles } from './piles.js';
import type { Tree } from './tree.js';

export type Moves = ReturnType<typeof createMoves>;

/** Gets a move of a position, and the change in cost that it makes. */
export type Visit = (node: number, move: number, change: number) => void;

/** Lists the moves of a position without making them. Self-contained: the worker is made from this function's text. */
export function createMoves({ last, length, height, cost, put, take }: Piles, tree: Tree) {
  const UNKNOWN = 15;
  const { pileAt } = tree;
  /** For each rank, a bit for every column that ends in it. Rank 0 stands for the spaces. */
  const columnsByRank = new Int32Array(16);

  /** With `onCards` false, only moves into spaces; with `splits` false, only whole sequences go into one. */
  return (node: number, onCards: boolean, splits: boolean, visit: Visit): void => {
    const columns = tree.columnCount();
    const ordered = tree.isOrdered(node);
    for (let rank = 0; rank < 16; rank++) columnsByRank[rank] = 0;
    for (let column = 0; column < columns; column++) columnsByRank[last[pileAt(node, column)] & 15] |= 1 << column;
    // Where the order of columns doesn't matter, one space is as good as another.
    const spaces = ordered ? columnsByRank[0] : columnsByRank[0] & -columnsByRank[0];

    for (let from = 0; from < columns; from++) {
      const source = pileAt(node, from);
      const card = last[source];
      for (let count = 1; count <= length[source] && card !== UNKNOWN; count++) {
        let targets = onCards ? columnsByRank[(card & 15) + count] : 0;
        if ((splits || count === length[source]) && (ordered || count < height[source])) targets |= spaces;
        if (!targets) continue;
        const relief = cost[take(source, count)] - cost[source];
        for (; targets; targets &= targets - 1) {
          const to = 31 - Math.clz32(targets & -targets);
          const target = pileAt(node, to);
          visit(node, from + 16 * to + 256 * count, relief + cost[put(target, card, count)] - cost[target]);
        }
      }
    }
  };
}

import { encodeMove } from './encoded-action.js';
import { rankOf, UNKNOWN } from './encoded-card.js';
import type { Stacks } from './stacks.js';
import type { Tree } from './tree.js';

/** Receives a move from a node, and the change in cost that it makes. */
export type Visit = (node: number, move: number, change: number) => void;

/** Says which moves to list. Those of a whole sequence into a space are always listed. */
export interface MoveKinds {
  ontoCards: boolean;
  splitsIntoSpaces: boolean;
}

export type ForEachMove = (node: number, kinds: MoveKinds, visit: Visit) => void;

export const ALL_MOVES: MoveKinds = { ontoCards: true, splitsIntoSpaces: true };
/** Splitting a sequence into a space is rarely a gain, so the beam leaves it for when a space must be filled. */
export const LIKELY_MOVES: MoveKinds = { ontoCards: true, splitsIntoSpaces: false };
export const FILLING_MOVES: MoveKinds = { ontoCards: false, splitsIntoSpaces: true };

const lowestBit = (bits: number): number => bits & -bits;

/** Lists and prices the moves of a position without making them. */
export function createMoveLister({ last, length, height, cost, put, take }: Stacks, tree: Tree): ForEachMove {
  const { stackAt } = tree;
  /** For each rank, this has a bit for every column that ends in it. Rank 0 stands for the spaces. */
  const columnsByRank = new Int32Array(UNKNOWN + 1);

  return (node, { ontoCards, splitsIntoSpaces }, visit) => {
    const columns = tree.columnCount();
    const ordered = tree.isOrdered(node);
    // This runs for every node, so it avoids the call that `fill` would cost.
    for (let rank = 0; rank <= UNKNOWN; rank++) columnsByRank[rank] = 0;
    for (let column = 0; column < columns; column++) columnsByRank[rankOf(last[stackAt(node, column)])] |= 1 << column;
    // Where the order of columns doesn't matter, one space is as good as another.
    const spaces = ordered ? columnsByRank[0] : lowestBit(columnsByRank[0]);

    for (let from = 0; from < columns; from++) {
      const source = stackAt(node, from);
      const card = last[source];
      if (card === UNKNOWN) continue;
      for (let count = 1; count <= length[source]; count++) {
        let targets = ontoCards ? columnsByRank[rankOf(card) + count] : 0;
        // Moving a whole column into a space only changes the order of the columns.
        if ((splitsIntoSpaces || count === length[source]) && (ordered || count < height[source])) targets |= spaces;
        if (targets === 0) continue;
        const changeAtSource = cost[take(source, count)] - cost[source];
        while (targets !== 0) {
          const bit = lowestBit(targets);
          targets ^= bit;
          const to = 31 - Math.clz32(bit);
          const target = stackAt(node, to);
          visit(node, encodeMove(from, to, count), changeAtSource + cost[put(target, card, count)] - cost[target]);
        }
      }
    }
  };
}

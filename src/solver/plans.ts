import type { Action } from '../engine/types.js';
import { createBeam } from './beam.js';
import { createMoves } from './moves.js';
import { createPiles } from './piles.js';
import { createQueue } from './queue.js';
import { createTree } from './tree.js';
import type { Table } from './types.js';
import type { Weights } from './weights.js';

const PATIENCE = 6;
const DEAL_COST = 1000;
/** Puts plans that lead to neither a turned card nor a deal behind all that do. */
const DEAD_END = 10000;

export type Planner = ReturnType<typeof createPlanner>;

/** Its memory is only scratch space: no call depends on an earlier one. */
export function createPlanner() {
  const piles = createPiles(1 << 15);
  const tree = createTree(piles, 1 << 16);
  const queue = createQueue(1 << 17);
  const forEachMove = createMoves(piles, tree);

  /** The best useful line for each first action, best first. No line passes through a table to `avoid`. */
  return (table: Table, avoid: Table[], hasStock: boolean, weights: Weights, width: number): Action[][] => {
    piles.reset(weights);
    tree.reset(table, width * 32, false);
    avoid.forEach(tree.addRoot);
    const root = tree.addRoot(table);
    const beam = createBeam(piles, tree, queue, forEachMove, weights, width);
    Array.from(beam.explore(root, PATIENCE));
    if (hasStock) Array.from(beam.fillSpaces(root));

    const best = new Map<number, { node: number; score: number; deals: boolean }>();
    const openings = new Int32Array(tree.end());
    for (let node = root; node < tree.end(); node++) {
      const opening = (openings[node] = tree.parents[node] > root ? openings[tree.parents[node]] : node);
      const turns = beam.hasTurnedUnknown(node);
      const deals = !turns && hasStock && tree.spacesAllowDeal(node);
      if (!turns && !deals && tree.scores[node] >= 0) continue;
      const score = tree.scores[node] + (turns ? 0 : deals ? DEAL_COST : DEAD_END);
      if (score < (best.get(opening)?.score ?? Infinity)) best.set(opening, { node, score, deals });
    }
    return [...best.values()]
      .sort((a, b) => a.score - b.score)
      .map(({ node, deals }) => (deals ? [...tree.lineTo(node), 'deal'] : tree.lineTo(node)));
  };
}

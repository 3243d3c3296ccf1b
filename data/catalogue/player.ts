import type { Action, Position } from '../../src/engine/types.js';
import { createBeam } from '../../src/solver/search/beam.js';
import { encodeVisible } from '../../src/solver/search/encode.js';
import { UNKNOWN } from '../../src/solver/search/encoded-card.js';
import { createMoveLister } from '../../src/solver/search/moves.js';
import { createQueue } from '../../src/solver/search/queue.js';
import { createStacks, EMPTY } from '../../src/solver/search/stacks.js';
import { createTree } from '../../src/solver/search/tree.js';
import { SOLVE_WEIGHTS } from '../../src/solver/search/weights.js';
import { runToEnd } from '../../src/solver/search/work.js';
import { createGraderPrices } from './prices.js';

const CAPACITY = 1 << 13;
const MAX_POSITIONS = 2000;
const PATIENCE = 5;
const MOVE_COST = 2;
/** Gains count for more after a card has turned, so the player looks at the card before it makes them. */
const AFTER_TURN = 1.09;
const SPARE_SPACE = 240;
const DEAL_COST = 410;
/** This puts plans that lead to neither a turned card nor a deal behind all that do. */
const DEAD_END = 100_000;

const stacks = createStacks(CAPACITY, createGraderPrices(CAPACITY));
const tree = createTree(stacks, CAPACITY);
/** For each node, the node on the way to it at which a card first turned, or 0. */
const turnedAt = new Int32Array(CAPACITY);
/** For each node, the node that the first move of the way to it led to, or 0 for the root. */
const openings = new Int32Array(CAPACITY);

function showsUnknown(node: number): boolean {
  for (let column = 0; column < tree.columnCount(); column++) {
    if (stacks.last[tree.stackAt(node, column)] === UNKNOWN) return true;
  }
  return false;
}

const beam = createBeam(stacks, tree, createQueue(4 * CAPACITY), createMoveLister(stacks, tree), {
  scoreMove: (node, change) => MOVE_COST + (turnedAt[node] ? change * AFTER_TURN : change),
  needsFilling: (node) => !turnedAt[node] && !tree.spacesAllowDeal(node),
  play(parent, move, score) {
    const node = tree.end();
    if (!tree.addChild(parent, move, score)) return;
    openings[node] = openings[parent] || node;
    turnedAt[node] = turnedAt[parent] || (showsUnknown(node) ? node : 0);
  },
});

/**
 * What a player who sees only the face-up cards does next: moves up to a turned card, or moves and a deal. One who
 * errs takes the best plan that starts with another move. The list is empty once there is nothing to gain.
 */
export function nextActions(position: Position, width: number, errs: boolean): Action[] {
  const hasStock = position.stock.length > 0;
  stacks.reset(SOLVE_WEIGHTS);
  const root = tree.reset(encodeVisible(position), { expectedSize: MAX_POSITIONS, exact: false });
  runToEnd(beam.explore(root, width, PATIENCE, MAX_POSITIONS));
  if (hasStock) runToEnd(beam.fillSpaces(root, width));

  const dealsAt = (node: number): boolean => hasStock && !turnedAt[node] && tree.spacesAllowDeal(node);

  function costOf(node: number): number {
    const score = tree.scores[node];
    if (turnedAt[node]) return score - SPARE_SPACE * tree.copies(node, EMPTY);
    if (dealsAt(node)) return score + DEAL_COST;
    return score < 0 ? score + DEAD_END : Infinity;
  }

  function cheapest(barredOpening?: number): number | undefined {
    let found: number | undefined;
    let lowest = Infinity;
    for (let node = root; node < tree.end(); node++) {
      const cost = openings[node] === barredOpening ? Infinity : costOf(node);
      if (cost < lowest) [found, lowest] = [node, cost];
    }
    return found;
  }

  const best = cheapest();
  if (best === undefined) return [];
  const chosen = (errs && cheapest(openings[best])) || best;
  return dealsAt(chosen) ? [...tree.lineTo(chosen), 'deal'] : tree.lineTo(turnedAt[chosen] || chosen);
}

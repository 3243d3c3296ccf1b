import type { Action } from '../engine/types.js';
import { createBeam } from './beam.js';
import { UNKNOWN } from './encode.js';
import { createMoves } from './moves.js';
import { createPiles } from './piles.js';
import { createPrices } from './prices.js';
import { createQueue } from './queue.js';
import { createTree } from './tree.js';
import type { Table } from './types.js';
import { HINT_WEIGHTS } from './weights.js';

const MAX_POSITIONS = 12000;
/** Gains count for more once a card has turned, so a plan looks at the card before it commits to the rest. */
const AFTER_TURN = 1.09;
/** What it is worth, as a card turns, to have a space, a rank that it could go on, and one that could go on it. */
const SPACE_AT_TURN = 42;
const RANK_TO_GO_ON = 17;
const RANK_TO_RECEIVE = 19;
/** A space that is left over after turning cards. */
const SPARE_SPACE = 240;
const DEAL_COST = 410;
/** Puts plans that lead to neither a turned card nor a deal behind all that do. */
const DEAD_END = 100000;

export type Planner = ReturnType<typeof createPlanner>;

function countRanks(bits: number): number {
  let count = 0;
  for (let rank = 2; rank <= 13; rank++) count += (bits >> rank) & 1;
  return count;
}

/** Plans up to the next deal. A card that turns stays unknown, and blocks its column. No call depends on another. */
export function createPlanner() {
  const piles = createPiles(createPrices(1 << 16));
  const tree = createTree(piles, 1 << 16);
  const { last, length } = piles;
  const { scores, parents, pileAt, end } = tree;
  /** For each position: whether a card has turned on the way, and where the first move of that way led. */
  const turned = new Uint8Array(1 << 16);
  const openings = new Int32Array(1 << 16);

  /** Notes whether a card has just turned, and gives its prospects. */
  function noteTurn(node: number): number {
    let ends = 0;
    let wanted = 0;
    for (let column = tree.columnCount(); column--;) {
      const pile = pileAt(node, column);
      ends |= 1 << (last[pile] & 15);
      if (!piles.isInOrder(pile)) wanted |= 1 << ((last[pile] & 15) + length[pile]);
    }
    turned[node] = ends >> UNKNOWN;
    if (!turned[node]) return 0;
    const exits = ends & 1 ? SPACE_AT_TURN + 3 * RANK_TO_GO_ON : RANK_TO_GO_ON * (countRanks(ends) - 6);
    return exits + RANK_TO_RECEIVE * (countRanks(wanted) - 4);
  }

  const beam = createBeam(piles, tree, createQueue(1 << 17), createMoves(piles, tree), {
    toll: (node, change) =>
      turned[node] ? change * AFTER_TURN + HINT_WEIGHTS.action / 2 : change + HINT_WEIGHTS.action,
    needsFilling: (node) => !turned[node] && !tree.spacesAllowDeal(node),
    add(parent, move, score) {
      const node = end();
      if (!tree.addChild(parent, move, score)) return;
      openings[node] = parents[parent] ? openings[parent] : node;
      if (turned[parent]) turned[node] = 1;
      else scores[node] -= noteTurn(node);
    },
  });

  /** The best useful line for each first action, best first. No line passes through a table to `avoid`. */
  return (table: Table, avoid: Table[], hasStock: boolean, width: number, patience: number): Action[][] => {
    piles.reset(HINT_WEIGHTS);
    const root = tree.reset(table, MAX_POSITIONS, false, avoid);
    turned[root] = openings[root] = 0;
    Array.from(beam.explore(root, width, patience, root + MAX_POSITIONS));
    if (hasStock) Array.from(beam.fillSpaces(root, width));

    const dealsAt = (node: number): boolean => hasStock && !turned[node] && tree.spacesAllowDeal(node);
    const mustFill = hasStock && !dealsAt(root);
    const best = new Map<number, number>();
    for (let node = root; node < end(); node++) {
      const deals = dealsAt(node);
      const useful = turned[node] || scores[node] < 0 || (deals && (node === root || mustFill));
      if (!useful) continue;
      scores[node] += turned[node] ? -SPARE_SPACE * tree.copies(node, 0) : deals ? DEAL_COST : DEAD_END;
      const rival = best.get(openings[node]);
      if (!rival || scores[node] < scores[rival]) best.set(openings[node], node);
    }
    return [...best.values()]
      .sort((one, other) => scores[one] - scores[other])
      .map((node) => (dealsAt(node) ? [...tree.lineTo(node), 'deal'] : tree.lineTo(node)));
  };
}

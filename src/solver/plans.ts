import type { Action } from '../engine/types.js';
import { createBeam } from './beam.js';
import { ACE, KING, rankOf, UNKNOWN } from './encoded-card.js';
import type { EncodedPosition } from './encode.js';
import { createMoveLister } from './moves.js';
import { createStacks, EMPTY } from './stacks.js';
import { createQueue } from './queue.js';
import { createTree, NO_NODE } from './tree.js';
import { HINT_WEIGHTS } from './weights.js';
import { runToEnd } from './work.js';

/** There is room for this many positions and stacks, those to avoid included. */
const CAPACITY = 1 << 16;
const QUEUE_CAPACITY = 1 << 17;
/** Planning stops after about this many positions. A limit of time would give other hints on another machine. */
const MAX_POSITIONS = 12000;
/** Gains count for more once a card has turned, so a plan looks at the card before it commits to the rest. */
const AFTER_TURN = 1.09;
/** As a card turns, these are the worth of a space, of a rank that it could go on, and of one that could go on it. */
const SPACE_AT_TURN = 42;
const RANK_TO_GO_ON = 17;
const RANK_TO_RECEIVE = 19;
/** A position with this many such ranks neither gains nor loses by them. */
const USUAL_RANKS_TO_GO_ON = 6;
const USUAL_RANKS_TO_RECEIVE = 4;
/** This is the worth of a space that is left over after turning cards. */
const SPARE_SPACE = 240;
const DEAL_COST = 410;
/** This puts plans that lead to neither a turned card nor a deal behind all that do. */
const DEAD_END = 100000;

export interface PlanRequest {
  start: EncodedPosition;
  hasStock: boolean;
  /** No line will pass through these positions. */
  avoid: EncodedPosition[];
  width: number;
  patience: number;
}

/** Gives the best useful line for each first action, best first. No call depends on another. */
export type Planner = (request: PlanRequest) => Action[][];

/** A set of ranks is a number with a bit for each. */
const hasRank = (ranks: number, rank: number): boolean => (ranks & (1 << rank)) !== 0;

/** Counts the ranks of a set that can take a card, which are all but the ace. */
function countRanks(ranks: number): number {
  let count = 0;
  for (let rank = ACE + 1; rank <= KING; rank++) count += (ranks >> rank) & 1;
  return count;
}

/** Plans up to the next deal. A card that turns stays unknown, and blocks its column. */
export function createPlanner(): Planner {
  const stacks = createStacks(CAPACITY);
  const tree = createTree(stacks, CAPACITY);
  const { last, length } = stacks;
  const { scores, parents, stackAt, end } = tree;
  /** For each node, this is 1 if a card has turned on the way to it. */
  const turned = new Uint8Array(CAPACITY);
  /** For each node, this is the node that the first move of the way to it led to. */
  const openings = new Int32Array(CAPACITY);

  /** Notes whether a card has just turned. If so, the score gains by the chance that the card will be of use. */
  function noteTurn(node: number): void {
    let lastRanks = 0;
    let wantedRanks = 0;
    for (let column = 0; column < tree.columnCount(); column++) {
      const stack = stackAt(node, column);
      const rank = rankOf(last[stack]);
      lastRanks |= 1 << rank;
      if (!stacks.isInOrder(stack)) wantedRanks |= 1 << (rank + length[stack]);
    }
    turned[node] = hasRank(lastRanks, UNKNOWN) ? 1 : 0;
    if (!turned[node]) return;
    // An empty column ends in rank 0.
    const exits = hasRank(lastRanks, 0)
      ? SPACE_AT_TURN + 3 * RANK_TO_GO_ON
      : RANK_TO_GO_ON * (countRanks(lastRanks) - USUAL_RANKS_TO_GO_ON);
    scores[node] -= exits + RANK_TO_RECEIVE * (countRanks(wantedRanks) - USUAL_RANKS_TO_RECEIVE);
  }

  const beam = createBeam(stacks, tree, createQueue(QUEUE_CAPACITY), createMoveLister(stacks, tree), {
    scoreMove: (node, change) =>
      turned[node] ? change * AFTER_TURN + HINT_WEIGHTS.action / 2 : change + HINT_WEIGHTS.action,
    needsFilling: (node) => !turned[node] && !tree.spacesAllowDeal(node),
    play(parent, move, score) {
      const node = end();
      if (!tree.addChild(parent, move, score)) return;
      openings[node] = parents[parent] === NO_NODE ? node : openings[parent];
      if (turned[parent]) turned[node] = 1;
      else noteTurn(node);
    },
  });

  return ({ start, hasStock, avoid, width, patience }) => {
    stacks.reset(HINT_WEIGHTS);
    const root = tree.reset(start, { expectedSize: MAX_POSITIONS, exact: false, avoid });
    turned[root] = 0;
    openings[root] = NO_NODE;
    runToEnd(beam.explore(root, width, patience, root + MAX_POSITIONS));
    if (hasStock) runToEnd(beam.fillSpaces(root, width));

    const dealsAt = (node: number): boolean => hasStock && !turned[node] && tree.spacesAllowDeal(node);
    const mustFill = hasStock && !dealsAt(root);
    const bestByOpening = new Map<number, number>();
    for (let node = root; node < end(); node++) {
      const deals = dealsAt(node);
      const useful = turned[node] || scores[node] < 0 || (deals && (node === root || mustFill));
      if (!useful) continue;
      if (turned[node]) scores[node] -= SPARE_SPACE * tree.copies(node, EMPTY);
      else scores[node] += deals ? DEAL_COST : DEAD_END;
      const rival = bestByOpening.get(openings[node]);
      if (rival === undefined || scores[node] < scores[rival]) bestByOpening.set(openings[node], node);
    }
    return [...bestByOpening.values()]
      .sort((one, other) => scores[one] - scores[other])
      .map((node) => (dealsAt(node) ? [...tree.lineTo(node), 'deal'] : tree.lineTo(node)));
  };
}

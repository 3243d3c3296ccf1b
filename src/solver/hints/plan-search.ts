import { createBeam, type Policy } from '../search/beam.js';
import { ACE, KING, rankOf, UNKNOWN } from '../search/encoded-card.js';
import { ALL_MOVES, createMoveLister, LIKELY_MOVES, type Visit } from '../search/moves.js';
import type { Queue } from '../search/queue.js';
import type { Stacks } from '../search/stacks.js';
import { NO_NODE, type Tree } from '../search/tree.js';
import { HINT_WEIGHTS } from '../search/weights.js';
import { runToEnd } from '../search/work.js';

/** Gains count for more once a card has turned, so a line looks at the card before it commits to the rest. */
const AFTER_TURN = 1.09;
/** As a card turns, these are the worth of a space, of a rank that it could go on, and of one that could go on it. */
const SPACE_AT_TURN = 42;
const RANK_TO_GO_ON = 17;
const RANK_TO_RECEIVE = 19;
/** A position with this many such ranks neither gains nor loses by them. */
const USUAL_RANKS_TO_GO_ON = 6;
const USUAL_RANKS_TO_RECEIVE = 4;

/** How hard a search tries. It counts positions, since a limit of time would give other hints on another machine. */
export interface Effort {
  /** Each round makes at most this many positions, and the whole search about `limit`. */
  width: number;
  limit: number;
  /** The search ends after this many rounds in a row that bring no gain. */
  patience: number;
  /** After a round that was not full, the next keeps up to this many positions of one family. */
  familySize: number;
  /** Whether a sequence may be split into a space other than to allow a deal. */
  splits: boolean;
}

export interface PlanSearch {
  /** For each node, this is the node at which a card first turned on the way to it, or `NO_NODE`. */
  turns: Int32Array;
  /** For each node, this is the node that the first move of the way to it led to. */
  openings: Int32Array;
  /** For each node, this is the number of moves on the way to it. */
  depths: Uint16Array;
  /**
   * Grows the tree from its root, a round for each move. It gives a node whose columns are all empty, or `NO_NODE`.
   * Before each round, `goesOn` is given the first node of the last one, and may end the search.
   */
  explore(root: number, effort: Effort, goesOn: (round: number) => boolean): number;
  /** Fills the spaces of the best positions that have turned no card, so that they can be dealt on. */
  fillSpaces(root: number, width: number): void;
}

/** A set of ranks is a number with a bit for each. */
const hasRank = (ranks: number, rank: number): boolean => (ranks & (1 << rank)) !== 0;

/** Counts the ranks of a set that can take a card, which are all but the ace. */
function countRanks(ranks: number): number {
  let count = 0;
  for (let rank = ACE + 1; rank <= KING; rank++) count += (ranks >> rank) & 1;
  return count;
}

/** A beam search up to the next deal. A card that turns stays unknown and blocks its column, and play goes on around it. */
export function createPlanSearch(stacks: Stacks, tree: Tree, queue: Queue): PlanSearch {
  const { last, length } = stacks;
  const { scores, parents, stackAt, end } = tree;
  const turns = new Int32Array(scores.length);
  const openings = new Int32Array(scores.length);
  const depths = new Uint16Array(scores.length);
  const forEachMove = createMoveLister(stacks, tree);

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
    if (!hasRank(lastRanks, UNKNOWN)) return;
    turns[node] = node;
    // An empty column ends in rank 0.
    const exits = hasRank(lastRanks, 0)
      ? SPACE_AT_TURN + 3 * RANK_TO_GO_ON
      : RANK_TO_GO_ON * (countRanks(lastRanks) - USUAL_RANKS_TO_GO_ON);
    scores[node] -= exits + RANK_TO_RECEIVE * (countRanks(wantedRanks) - USUAL_RANKS_TO_RECEIVE);
  }

  const policy: Policy = {
    scoreMove: (node, change) =>
      turns[node] ? change * AFTER_TURN + HINT_WEIGHTS.action / 2 : change + HINT_WEIGHTS.action,
    needsFilling: (node) => !turns[node] && !tree.spacesAllowDeal(node),
    play(parent, move, score) {
      const node = end();
      if (!tree.addChild(parent, move, score)) return;
      openings[node] = parents[parent] === NO_NODE ? node : openings[parent];
      depths[node] = depths[parent] + 1;
      turns[node] = turns[parent];
      if (!turns[node]) noteTurn(node);
    },
  };
  const beam = createBeam(stacks, tree, queue, forEachMove, policy);
  const offer: Visit = (node, move, change) =>
    queue.add(node, move, (scores[node] + policy.scoreMove(node, change)) | 0);

  /** Makes the best new positions that one move leads to from the last round, and gives the first of them. */
  function advance(lastRound: number, { width, familySize, splits }: Effort): number {
    for (let node = lastRound; node < end(); node++) forEachMove(node, splits ? ALL_MOVES : LIKELY_MOVES, offer);
    // A pile often moves only after its cards have been swapped about, and all those steps are of one family.
    const isCrowded = end() - lastRound >= width;
    const round = tree.startRound(isCrowded ? 1 : familySize);
    while (end() < round + width && !tree.isFull()) {
      if (!queue.pop(policy.play)) break;
    }
    queue.clear();
    return round;
  }

  return {
    turns,
    openings,
    depths,
    fillSpaces: (root, width) => runToEnd(beam.fillSpaces(root, width)),

    explore(root, effort, goesOn) {
      turns[root] = NO_NODE;
      openings[root] = NO_NODE;
      depths[root] = 0;
      let bestScore = Infinity;
      let lastGain = 0;
      for (let round = root; round < end() && goesOn(round); round = advance(round, effort)) {
        for (let node = round; node < end(); node++) {
          if (tree.isClear(node)) return node;
          if (scores[node] >= bestScore) continue;
          bestScore = scores[node];
          lastGain = depths[node];
        }
        if (depths[round] - lastGain === effort.patience || end() > root + effort.limit) break;
      }
      return NO_NODE;
    },
  };
}

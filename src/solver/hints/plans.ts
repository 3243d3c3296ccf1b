import type { Action } from '../../engine/types.js';
import { isDeadlocked } from '../search/deadlock.js';
import type { EncodedPosition } from '../search/encode.js';
import { DEAL } from '../search/encoded-action.js';
import { createFeatures } from './network-inputs.js';
import { logOdds, type Network } from './network.js';
import { createPlanSearch, type Effort } from './plan-search.js';
import { createQueue } from '../search/queue.js';
import { createStacks, EMPTY } from '../search/stacks.js';
import { createTree, NO_NODE } from '../search/tree.js';
import { HINT_WEIGHTS } from '../search/weights.js';
import { runToEnd } from '../search/work.js';

/** There is room for this many positions and stacks, those to avoid included. */
const CAPACITY = 1 << 16;
const QUEUE_CAPACITY = 1 << 17;
const FULL_WIDTH = 220;
const POSITIONS_PER_WIDTH = 50;
const PATIENCE = 14;
const FAMILY_SIZE = 3;
/** This is the last try before a game that can't be proven lost is given up. */
const thoroughEffort = (care: number): Effort => ({
  width: 800 * care,
  limit: 40000 * care,
  patience: 40,
  familySize: 30,
  splits: true,
});
/** The search narrows as the log odds of a win rise from the first of these to the second. */
const LIKELY_WIN = 2;
const SAFE_WIN = 5;
const NARROWEST = 1 / 10;

// The worth of a line is in the units of the prices.
const WORTH_OF_LOG_ODDS = 6000;
/** In a safe game the log odds are worth only this share of that, since tidy play then matters more. */
const WORTH_WHEN_SAFE = 1 / 4;
/** This is the worth of a space that is left over after turning cards. */
const SPARE_SPACE = 240;
/** After a way to turn a card, the network chooses among the positions that cost at most this much more than the best. */
const NEAR_BEST = 150;
const DEAL_COST = 410;
const MOVE_COST = 8;
/** A deal that leaves a free join of one suit open looks like an oversight, so the network must be very sure of it. */
const OPEN_JOIN_COST = 600;
const MAX_LINES = 12;

export interface PlanRequest {
  start: EncodedPosition;
  stockSize: number;
  /** No line will pass through these positions, unless the game would end otherwise. */
  avoid: EncodedPosition[];
  /** The search may be given up once it is clear that no line starts with these encoded moves. */
  wanted?: number[];
  /** The search gets this share of the effort that a hint gets. The default is 1. */
  care?: number;
}

export interface Line {
  actions: Action[];
  /** The network's log odds of a win. With no new card in reach, they are infinite, for or against. */
  odds: number;
  /** This is what the network was told, for the best line if it turns a card or deals. Training reads it. */
  features?: Float32Array;
}

/** Gives the best useful line for each first action, best first, or nothing if it gave up. No call depends on another. */
export type Planner = (request: PlanRequest) => Line[] | undefined;

/** Searches for the ways to the next turned card or deal, and has the network choose among the cheapest of them. */
export function createPlanner(network: Network): Planner {
  const stacks = createStacks(CAPACITY);
  const tree = createTree(stacks, CAPACITY);
  const queue = createQueue(QUEUE_CAPACITY);
  const features = createFeatures(stacks, tree);
  const search = createPlanSearch(stacks, tree, queue);
  const { scores, parents, actions, end } = tree;
  const { turns, openings, depths } = search;
  /** For each node at which a card turns, this is the best score of any position from there on. */
  const bestAfter = new Int32Array(CAPACITY);
  /** For each node that has been judged, these are the network's log odds. */
  const oddsAt = new Float64Array(CAPACITY);
  let root: number;
  let hasStock: boolean;
  /** This is 1 while the game is in doubt, and falls to 0 as a win becomes safe. */
  let doubt: number;

  const dealsAt = (node: number): boolean => hasStock && !turns[node] && tree.spacesAllowDeal(node);
  const describe = (node: number): Float32Array => features.describe(node, turns[node]);

  function nodesFrom(first: number, test: (node: number) => unknown): number[] {
    const nodes: number[] = [];
    for (let node = first; node < end(); node++) {
      if (test(node)) nodes.push(node);
    }
    return nodes;
  }

  /** For each way to turn a card, gives the best positions that can follow, which show what that way leaves possible. */
  function endsOfTurns(): number[] {
    const ends = nodesFrom(root, (node) => turns[node]);
    for (const node of ends) {
      const turn = turns[node];
      scores[node] -= SPARE_SPACE * tree.copies(node, EMPTY);
      if (turn === node || scores[node] < bestAfter[turn]) bestAfter[turn] = scores[node];
    }
    return ends.filter((node) => scores[node] <= bestAfter[turns[node]] + NEAR_BEST);
  }

  /** Gives the cheapest `count` nodes, and the cheapest for each other first move. */
  function shortlist(nodes: number[], count: number): number[] {
    const chosen: number[] = [];
    const seen = new Set<number>();
    const choose = (node: number): void => {
      if (chosen.length < count || !seen.has(openings[node])) chosen.push(node);
      seen.add(openings[node]);
    };
    for (const node of nodes) queue.add(node, DEAL, scores[node]);
    while (queue.pop(choose));
    queue.clear();
    return chosen;
  }

  /** Whether a sequence could go onto its own suit, and leave no space that would have to be filled before a deal. */
  function hasFreeJoin(node: number): boolean {
    for (let from = 0; from < tree.columnCount(); from++) {
      const stack = tree.stackAt(node, from);
      if (stacks.below[stack] === EMPTY) continue;
      for (let to = 0; to < tree.columnCount(); to++) {
        if (stacks.last[tree.stackAt(node, to)] === stacks.last[stack] + stacks.length[stack]) return true;
      }
    }
    return false;
  }

  /** The network tells which lines win, and the prices keep play tidy where it sees little between them. */
  function worthOf(node: number): number {
    oddsAt[node] = logOdds(network, describe(node));
    const dealCost = turns[node] ? 0 : DEAL_COST + (hasFreeJoin(node) ? OPEN_JOIN_COST : 0);
    const price = scores[node] + MOVE_COST * depths[turns[node] || node] + dealCost;
    return WORTH_OF_LOG_ODDS * Math.max(WORTH_WHEN_SAFE, doubt) * oddsAt[node] - price;
  }

  function judgedLines(width: number): Line[] {
    const mustFill = !dealsAt(root);
    const deals = nodesFrom(root, (node) => dealsAt(node) && (mustFill || node === root || scores[node] < 0));
    const ranked = [endsOfTurns(), deals]
      .flatMap((nodes) => shortlist(nodes, width))
      .map((node) => ({ node, worth: worthOf(node) }))
      .sort((one, other) => other.worth - one.worth)
      .map(({ node }) => node);
    return firstOfEachOpening(ranked).map((node, place) => ({
      actions: turns[node] ? tree.lineTo(turns[node]) : [...tree.lineTo(node), 'deal'],
      odds: oddsAt[node],
      features: place ? undefined : describe(node).slice(),
    }));
  }

  function firstOfEachOpening(nodes: number[]): number[] {
    const firsts = new Map<number, number>();
    for (const node of nodes) {
      if (firsts.size < MAX_LINES && !firsts.has(openings[node])) firsts.set(openings[node], node);
    }
    return [...firsts.values()];
  }

  /** With no card to turn and none to deal, a line is as good as the position that it leaves. */
  function closingLines(won: number): Line[] {
    const gains = nodesFrom(root, (node) => scores[node] < 0);
    const ranked = [...(won ? [won] : []), ...shortlist(gains, 0)];
    return firstOfEachOpening(ranked).map((node) => ({
      actions: tree.lineTo(node),
      odds: won ? Infinity : -Infinity,
    }));
  }

  /** A game that is as good as won needs little thought, and is where a wide search takes longest. */
  function usualEffort(care: number): Effort {
    const width = Math.ceil(FULL_WIDTH * care * Math.max(NARROWEST, doubt));
    return { width, limit: width * POSITIONS_PER_WIDTH, patience: PATIENCE, familySize: FAMILY_SIZE, splits: false };
  }

  function plan(request: PlanRequest, thorough: boolean): Line[] | undefined {
    const { start, avoid, wanted = [], care = 1 } = request;
    stacks.reset(HINT_WEIGHTS);
    root = tree.reset(start, { expectedSize: CAPACITY / 4, exact: false, avoid: thorough ? [] : avoid });
    const odds = logOdds(network, features.describe(root, root));
    doubt = Math.max(0, Math.min(1, (SAFE_WIN - odds) / (SAFE_WIN - LIKELY_WIN)));
    const effort = thorough ? thoroughEffort(care) : usualEffort(care);
    /** This is the node that the wanted moves have led to so far. */
    let reached = root;
    let isSettled = thorough;
    const givesUp = (): boolean => isSettled && reached === NO_NODE;

    const won = search.explore(root, effort, (round) => {
      if (!wanted.length) return true;
      const move = wanted[depths[round] - 1];
      const isNext = (node: number): boolean => parents[node] === reached && actions[node] === move;
      if (move) reached = nodesFrom(round, isNext)[0] ?? NO_NODE;
      // Until there is a way on, the thorough search may yet be needed, and it may have the wanted line.
      isSettled ||= nodesFrom(round, (node) => turns[node] || dealsAt(node)).length > 0;
      return !givesUp();
    });
    if (givesUp()) return undefined;
    if (hasStock) search.fillSpaces(root, effort.width);

    const lines = judgedLines(effort.width);
    if (lines.length) return lines;
    const isOver = won || thorough || (!hasStock && runToEnd(isDeadlocked(start)));
    return isOver ? closingLines(won) : plan(request, true);
  }

  return (request) => {
    hasStock = request.stockSize > 0;
    features.reset(request.start, request.stockSize);
    return plan(request, false);
  };
}

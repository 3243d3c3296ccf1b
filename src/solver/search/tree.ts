import type { Action } from '../../engine/types.js';
import { countOf, DEAL, decodeAction, fromOf, toOf } from './encoded-action.js';
import type { EncodedPosition } from './encode.js';
import { GOLDEN_RATIO, scramble } from './hash.js';
import { EMPTY, type Stacks } from './stacks.js';

/** Nodes are numbered from 1, so that this can stand for none. It is the parent of a root. */
export const NO_NODE = 0;

const MAX_COLUMNS = 10;
/** This is more than any stack's number, so adding a multiple of it tells the columns apart in a hash. */
const COLUMN_STEP = 1 << 20;
/** Families are told apart by this many bits of their hash. A collision only costs the beam a position. */
const FAMILY_BITS = 16;

const indexOfFamily = (familyHash: number): number => familyHash >>> (32 - FAMILY_BITS);

export interface TreeOptions {
  /** The hash table gets this many buckets, so that a small search has little to clear. */
  expectedSize: number;
  /** An exact tree keeps every new position, as a proof needs. */
  exact: boolean;
  /** No line will pass through these positions. */
  avoid?: EncodedPosition[];
}

export interface Tree {
  scores: Int32Array;
  parents: Int32Array;
  /** The encoded action that led to each node. */
  actions: Uint16Array;
  /** Starts anew from a position, and gives its node. */
  reset(start: EncodedPosition, options: TreeOptions): number;
  /** Plays an action, and tells whether the resulting position was kept. If so, it is the last node. */
  addChild(node: number, action: number, score: number): boolean;
  /** Gives the number that the next node will have. */
  end(): number;
  /** Lets `familySize` more of each family be kept, and gives the number that the round's first node will have. */
  startRound(familySize?: number): number;
  isFull(): boolean;
  columnCount(): number;
  stackAt(node: number, column: number): number;
  /** Gives the stack that a deal would make of a column. */
  dealtStack(node: number, column: number): number;
  /** Counts the columns that hold this stack. */
  copies(node: number, stack: number): number;
  hasStock(node: number): boolean;
  /** Whether the order of the columns matters. It does only in an exact tree, while a deal can tell them apart. */
  isOrdered(node: number): boolean;
  /** Whether every column is empty. */
  isClear(node: number): boolean;
  /** Whether there is no space, or too few cards to fill every column. */
  spacesAllowDeal(node: number): boolean;
  /** Gives the actions that lead from the root to a node. */
  lineTo(node: number): Action[];
}

/**
 * Holds the positions that a search has reached, each once, as nodes numbered in the order found. A node has a stack for
 * each column. A tree that is not exact keeps few positions of each family in a round, because near twins would
 * otherwise crowd all else out of the beam.
 */
export function createTree(stacks: Stacks, capacity: number): Tree {
  const { last, height, family, put, take } = stacks;
  const cells = new Int32Array(capacity * MAX_COLUMNS);
  const parents = new Int32Array(capacity);
  const actions = new Uint16Array(capacity);
  const scores = new Int32Array(capacity);
  /** How many cards have left the stock at each node. */
  const dealt = new Uint8Array(capacity);
  /** Both of these add up a number for each column, so a move changes only two terms. */
  const hashes = new Int32Array(capacity);
  const families = new Int32Array(capacity);
  const nextInBucket = new Int32Array(capacity);
  const buckets = new Int32Array(capacity);
  const latestOfFamily = new Int32Array(1 << FAMILY_BITS);
  const keptOfFamily = new Uint8Array(1 << FAMILY_BITS);
  let familySize = 1;
  let bucketCount = 0;
  let end = 1;
  let roundStart = 1;
  let columns = 0;
  let stock: number[];
  let exact = false;

  const stackAt = (node: number, column: number): number => cells[node * MAX_COLUMNS + column];
  const hasStock = (node: number): boolean => dealt[node] < stock.length;
  const isOrdered = (node: number): boolean => exact && hasStock(node);

  function copies(node: number, stack: number): number {
    let count = 0;
    for (let column = 0; column < columns; column++) {
      if (stackAt(node, column) === stack) count++;
    }
    return count;
  }

  function cardCount(node: number): number {
    let count = 0;
    for (let column = 0; column < columns; column++) count += height[stackAt(node, column)];
    return count;
  }

  function isSame(node: number, other: number): boolean {
    for (let column = 0; column < columns; column++) {
      const stack = stackAt(node, column);
      if (stack === stackAt(other, column)) continue;
      if (isOrdered(node) || copies(node, stack) !== copies(other, stack)) return false;
    }
    return dealt[node] === dealt[other];
  }

  function hasTwin(node: number, hash: number, bucket: number): boolean {
    for (let other = buckets[bucket]; other !== NO_NODE; other = nextInBucket[other]) {
      if (hashes[other] === hash && isSame(node, other)) return true;
    }
    return false;
  }

  const hashOf = (node: number, column: number, stack: number): number =>
    scramble(isOrdered(node) ? stack + column * COLUMN_STEP : stack, GOLDEN_RATIO);

  function countRelatives(familyIndex: number): number {
    return latestOfFamily[familyIndex] >= roundStart ? keptOfFamily[familyIndex] : 0;
  }

  const isCrowded = (familyHash: number): boolean => !exact && countRelatives(indexOfFamily(familyHash)) >= familySize;

  /** Works out both hashes of the position that was just written at `end`. */
  function hashAnew(): void {
    hashes[end] = dealt[end];
    families[end] = 0;
    for (let column = 0; column < columns; column++) {
      const stack = stackAt(end, column);
      hashes[end] += hashOf(end, column, stack);
      families[end] += family[stack];
    }
  }

  /** Writes the position after a move at `end`. Most moves lead to a crowded family, so it looks at that first. */
  function writeMove(node: number, move: number): boolean {
    const from = fromOf(move);
    const to = toOf(move);
    const source = stackAt(node, from);
    const target = stackAt(node, to);
    const grown = put(target, last[source], countOf(move));
    const shrunk = take(source, countOf(move));
    families[end] = families[node] + family[grown] + family[shrunk] - family[source] - family[target];
    if (isCrowded(families[end])) return false;

    const row = end * MAX_COLUMNS;
    for (let column = 0; column < columns; column++) cells[row + column] = stackAt(node, column);
    cells[row + to] = grown;
    cells[row + from] = shrunk;
    dealt[end] = dealt[node];
    const added = hashOf(node, to, grown) + hashOf(node, from, shrunk);
    hashes[end] = hashes[node] + added - hashOf(node, to, target) - hashOf(node, from, source);
    return true;
  }

  /** Writes the position after a deal at `end`, and tells whether its family has room. */
  function writeDeal(node: number): boolean {
    for (let column = 0; column < columns; column++) cells[end * MAX_COLUMNS + column] = dealtStack(node, column);
    dealt[end] = dealt[node] + columns;
    hashAnew();
    return !isCrowded(families[end]);
  }

  /** Keeps the position that was just written at `end`, if it is new. A root always is. */
  function keep(parent: number, action: number, score: number): boolean {
    const node = end;
    if (node === capacity - 1) return false;
    const hash = hashes[node];
    const bucket = (hash >>> 1) % bucketCount;
    if (parent !== NO_NODE && hasTwin(node, hash, bucket)) return false;

    nextInBucket[node] = buckets[bucket];
    buckets[bucket] = node;
    const familyIndex = indexOfFamily(families[node]);
    keptOfFamily[familyIndex] = countRelatives(familyIndex) + 1;
    latestOfFamily[familyIndex] = node;
    parents[node] = parent;
    actions[node] = action;
    scores[node] = score;
    end++;
    return true;
  }

  function dealtStack(node: number, column: number): number {
    const place = dealt[node] + column;
    return place < stock.length ? put(stackAt(node, column), stock[place], 1) : stackAt(node, column);
  }

  return {
    scores,
    parents,
    actions,
    stackAt,
    dealtStack,
    copies,
    hasStock,
    isOrdered,
    columnCount: () => columns,
    end: () => end,
    isFull: () => end === capacity - 1 || stacks.isFull(),
    // The first column nearly always has cards, which saves counting them all.
    isClear: (node) => stackAt(node, 0) === EMPTY && cardCount(node) === 0,
    spacesAllowDeal: (node) => copies(node, EMPTY) === 0 || cardCount(node) < columns,

    startRound(size = 1) {
      familySize = size;
      roundStart = end;
      return roundStart;
    },

    reset(start, options) {
      columns = start.columns.length;
      stock = start.stock;
      exact = options.exact;
      end = 1;
      bucketCount = Math.min(options.expectedSize, capacity);
      buckets.fill(NO_NODE, 0, bucketCount);
      latestOfFamily.fill(NO_NODE);
      // A position to avoid becomes a root that is never explored, so a line that reaches it finds a twin.
      for (const root of [...(options.avoid ?? []), start]) {
        cells.set(root.columns.map(stacks.fromCards), end * MAX_COLUMNS);
        dealt[end] = 0;
        hashAnew();
        keep(NO_NODE, DEAL, 0);
      }
      return end - 1;
    },

    addChild: (node, action, score) =>
      (action === DEAL ? writeDeal(node) : writeMove(node, action)) && keep(node, action, score),

    lineTo(node) {
      const line: Action[] = [];
      for (let step = node; parents[step] !== NO_NODE; step = parents[step]) line.unshift(decodeAction(actions[step]));
      return line;
    },
  };
}

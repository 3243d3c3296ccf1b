import type { Action } from '../engine/types.js';
import type { Piles } from './piles.js';
import type { Table } from './types.js';

export interface Tree {
  scores: Int32Array;
  parents: Int32Array;
  /** Starts anew from a table, and gives its number. No line will pass through those to `avoid`. */
  reset(table: Table, expectedSize: number, exact: boolean, avoid?: Table[]): number;
  addChild(node: number, move: number, score: number): boolean;
  /** One more than the number of the last position. */
  end(): number;
  startRound(): number;
  isFull(): boolean;
  columnCount(): number;
  pileAt(node: number, column: number): number;
  dealtPile(node: number, column: number): number;
  copies(node: number, pile: number): number;
  hasStock(node: number): boolean;
  isOrdered(node: number): boolean;
  isClear(node: number): boolean;
  spacesAllowDeal(node: number): boolean;
  /** The actions that lead from the root to a position. */
  lineTo(node: number): Action[];
}

/**
 * The positions that a search has reached, each kept once, numbered from 1 in the order found. A position is one
 * pile per column. A move is `from + 16 * to + 256 * count`, and 0 is the deal. An exact tree keeps every new position.
 * Any other keeps one of each family per round, or near twins would crowd all else out of the beam.
 * Self-contained: the worker is made from this function's text.
 */
export function createTree(piles: Piles, capacity: number): Tree {
  const { last, height, family, put, take } = piles;
  const MAX_COLUMNS = 10;
  const cells = new Int32Array(capacity * MAX_COLUMNS);
  const parents = new Int32Array(capacity);
  const moves = new Uint16Array(capacity);
  const scores = new Int32Array(capacity);
  const dealt = new Uint8Array(capacity);
  const hashes = new Int32Array(capacity);
  const nextInBucket = new Int32Array(capacity);
  const buckets = new Int32Array(capacity);
  const latestOfFamily = new Int32Array(1 << 16);
  let bucketCount = 0;
  let end = 1;
  let roundStart = 1;
  let columns = 0;
  let stock: number[];
  let exact = false;

  const pileAt = (node: number, column: number): number => cells[node * MAX_COLUMNS + column];
  const hasStock = (node: number): boolean => dealt[node] < stock.length;
  /** Columns can trade places once no deal will tell them apart. An inexact tree always lets them. */
  const isOrdered = (node: number): boolean => exact && hasStock(node);

  function copies(node: number, pile: number): number {
    let count = 0;
    for (let column = 0; column < columns; column++) if (pileAt(node, column) === pile) count++;
    return count;
  }

  function cardCount(node: number): number {
    let count = 0;
    for (let column = 0; column < columns; column++) count += height[pileAt(node, column)];
    return count;
  }

  function isSame(node: number, other: number): boolean {
    for (let column = 0; column < columns; column++) {
      const pile = pileAt(node, column);
      if (pile !== pileAt(other, column) && (isOrdered(node) || copies(node, pile) !== copies(other, pile)))
        return false;
    }
    return dealt[node] === dealt[other];
  }

  /** Keeps the position just written at `end`, if it is wanted. A root always is. */
  function keep(parent: number, move: number, score: number): boolean {
    const spread = isOrdered(end) ? 1 << 20 : 0;
    let hash = dealt[end];
    let kin = 0;
    for (let column = 0; column < columns; column++) {
      const pile = pileAt(end, column);
      const mixed = Math.imul(pile + column * spread, 0x9e3779b1);
      hash = (hash + Math.imul(mixed ^ (mixed >>> 15), mixed)) | 0;
      kin = (kin + family[pile]) | 0;
    }
    if (end === capacity - 1 || (parent && !exact && latestOfFamily[kin >>> 16] >= roundStart)) return false;
    const bucket = (hash >>> 1) % bucketCount;
    for (let other = parent && buckets[bucket]; other; other = nextInBucket[other]) {
      if (hashes[other] === hash && isSame(end, other)) return false;
    }
    nextInBucket[end] = buckets[bucket];
    hashes[end] = hash;
    parents[end] = parent;
    moves[end] = move;
    scores[end] = score;
    latestOfFamily[kin >>> 16] = buckets[bucket] = end++;
    return true;
  }

  /** What a deal makes of a column. */
  function dealtPile(node: number, column: number): number {
    const place = dealt[node] + column;
    return place < stock.length ? put(pileAt(node, column), stock[place], 1) : pileAt(node, column);
  }

  return {
    scores,
    parents,
    pileAt,
    dealtPile,
    copies,
    hasStock,
    isOrdered,
    columnCount: (): number => columns,
    end: (): number => end,
    startRound: (): number => (roundStart = end),
    isFull: (): boolean => end === capacity - 1 || piles.isFull(),
    isClear: (node: number): boolean => !pileAt(node, 0) && !cardCount(node),
    spacesAllowDeal: (node: number): boolean => !copies(node, 0) || cardCount(node) < columns,

    reset(table: Table, expectedSize: number, isExact: boolean, avoid: Table[] = []): number {
      columns = table.columns.length;
      stock = table.stock;
      exact = isExact;
      end = 1;
      bucketCount = Math.min(expectedSize, capacity);
      buckets.fill(0, 0, bucketCount);
      latestOfFamily.fill(0);
      for (const root of [...avoid, table]) {
        cells.set(root.columns.map(piles.of), end * MAX_COLUMNS);
        dealt[end] = 0;
        keep(0, 0, 0);
      }
      return end - 1;
    },

    addChild(node: number, move: number, score: number): boolean {
      const row = end * MAX_COLUMNS;
      for (let column = 0; column < columns; column++) {
        cells[row + column] = move ? pileAt(node, column) : dealtPile(node, column);
      }
      dealt[end] = dealt[node] + (move ? 0 : columns);
      if (move) {
        const from = row + (move & 15);
        const to = row + ((move >> 4) & 15);
        cells[to] = put(cells[to], last[cells[from]], move >> 8);
        cells[from] = take(cells[from], move >> 8);
      }
      return keep(node, move, score);
    },

    lineTo(node: number): Action[] {
      const line: Action[] = [];
      for (; parents[node]; node = parents[node]) {
        const move = moves[node];
        line.unshift(move ? { from: move & 15, to: (move >> 4) & 15, count: move >> 8 } : 'deal');
      }
      return line;
    },
  };
}

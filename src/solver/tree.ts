import type { Action } from '../engine/types.js';
import type { Piles } from './piles.js';
import type { Table } from './types.js';

export type Tree = ReturnType<typeof createTree>;

/**
 * The positions that a search has reached, each kept once, numbered from 1 in the order found. A position is one
 * pile per column. A move is `from + 16 * to + 256 * count`, and 0 is the deal.
 * Self-contained: the worker is made from this function's text.
 */
export function createTree(piles: Piles, capacity: number) {
  const { top, height, put, take } = piles;
  const STRIDE = 10;
  const cells = new Int32Array(capacity * STRIDE);
  const parents = new Int32Array(capacity);
  const moves = new Uint16Array(capacity);
  const scores = new Int32Array(capacity);
  const dealt = new Uint8Array(capacity);
  const hashes = new Int32Array(capacity);
  const nextInBucket = new Int32Array(capacity);
  const buckets = new Int32Array(capacity);
  let bucketCount = 0;
  let end = 1;
  let columns = 0;
  let stock: number[] = [];
  let exact = false;

  const pileAt = (node: number, column: number): number => cells[node * STRIDE + column];

  /** Columns can trade places freely once no deal will tell them apart. An inexact search always lets them. */
  const isOrdered = (node: number): boolean => exact && dealt[node] < stock.length;

  function copies(node: number, pile: number): number {
    let count = 0;
    for (let column = 0; column < columns; column++) if (pileAt(node, column) === pile) count++;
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

  /** Keeps the position just written at `end`, unless it is known already. A root is always kept. */
  function keep(parent: number, move: number, score: number): void {
    const spread = isOrdered(end) ? 0x632be5ab : 0;
    let hash = dealt[end];
    for (let column = 0; column < columns; column++) {
      const mixed = Math.imul(pileAt(end, column) + column * spread, 0x9e3779b1);
      hash = (hash + Math.imul(mixed ^ (mixed >>> 15), mixed | 1)) | 0;
    }
    const bucket = (hash >>> 1) % bucketCount;
    for (let other = buckets[bucket]; other && parent; other = nextInBucket[other]) {
      if (hashes[other] === hash && isSame(end, other)) return;
    }
    if (end === capacity - 1) return;
    nextInBucket[end] = buckets[bucket];
    hashes[end] = hash;
    parents[end] = parent;
    moves[end] = move;
    scores[end] = score;
    buckets[bucket] = end++;
  }

  function cardCount(node: number): number {
    let count = 0;
    for (let column = 0; column < columns; column++) count += height[pileAt(node, column)];
    return count;
  }

  /** What a deal makes of a column. */
  function dealtPile(node: number, column: number): number {
    const place = dealt[node] + column;
    return place < stock.length ? put(pileAt(node, column), stock[place], 1) : pileAt(node, column);
  }

  return {
    scores,
    pileAt,
    dealtPile,
    isOrdered,
    cardCount,
    columnCount: (): number => columns,
    /** One more than the number of the last position. */
    end: (): number => end,
    isFull: (): boolean => end === capacity - 1 || piles.isFull(),
    hasStock: (node: number): boolean => dealt[node] < stock.length,
    spacesAllowDeal: (node: number): boolean => !copies(node, 0) || cardCount(node) < columns,

    reset(table: Table, expectedSize: number, isExact: boolean): void {
      columns = table.columns.length;
      stock = table.stock;
      exact = isExact;
      end = 1;
      bucketCount = Math.min(expectedSize, capacity);
      buckets.fill(0, 0, bucketCount);
    },

    addRoot(table: Table): number {
      cells.set(table.columns.map(piles.of), end * STRIDE);
      dealt[end] = 0;
      keep(0, 0, 0);
      return end - 1;
    },

    addChild(node: number, move: number, score: number): void {
      const row = end * STRIDE;
      for (let column = 0; column < columns; column++) {
        cells[row + column] = move ? pileAt(node, column) : dealtPile(node, column);
      }
      dealt[end] = dealt[node] + (move ? 0 : columns);
      if (move) {
        const from = row + (move & 15);
        const to = row + ((move >> 4) & 15);
        cells[to] = put(cells[to], top[cells[from]], move >> 8);
        cells[from] = take(cells[from], move >> 8);
      }
      keep(node, move, score);
    },

    parents,

    /** The actions that lead from the root to a position. */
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

export interface Queue {
  /** What doesn't fit is dropped: only the beam, which proves nothing, uses the queue. */
  add(node: number, move: number, score: number): void;
  /** Hands the cheapest entry to `use`. False if there is none. */
  pop(use: (node: number, move: number, score: number) => void): boolean;
  clear(): void;
}

/**
 * Moves waiting to be tried, cheapest first. Scores are small whole numbers, so one list per score replaces sorting.
 * Self-contained: the worker is made from this function's text.
 */
export function createQueue(capacity: number): Queue {
  const SCORES = 1 << 16;
  const lists = new Int32Array(SCORES);
  const next = new Int32Array(capacity);
  const nodes = new Int32Array(capacity);
  const moves = new Uint16Array(capacity);
  let size = 1;
  let lowest = SCORES;
  let highest = 0;

  return {
    add(node: number, move: number, score: number): void {
      const list = (score + SCORES / 2) & (SCORES - 1);
      if (size === capacity) return;
      nodes[size] = node;
      moves[size] = move;
      next[size] = lists[list];
      lists[list] = size++;
      if (list < lowest) lowest = list;
      if (list > highest) highest = list;
    },

    pop(use: (node: number, move: number, score: number) => void): boolean {
      while (lowest <= highest && !lists[lowest]) lowest++;
      if (lowest > highest) return false;
      const entry = lists[lowest];
      lists[lowest] = next[entry];
      use(nodes[entry], moves[entry], lowest - SCORES / 2);
      return true;
    },

    clear(): void {
      lists.fill(0, lowest, highest + 1);
      size = 1;
      lowest = SCORES;
      highest = 0;
    },
  };
}

/** Scores lie within half of this on either side of 0. */
const SCORE_RANGE = 1 << 16;
/** Entries are numbered from 1, so that this can end a list. */
const NO_ENTRY = 0;

export interface Queue {
  /** An entry that doesn't fit is dropped. That is safe because only the beam, which proves nothing, uses the queue. */
  add(node: number, action: number, score: number): void;
  /** Hands the cheapest entry to `use`, and tells whether there was one. */
  pop(use: (node: number, action: number, score: number) => void): boolean;
  clear(): void;
}

/** Holds the actions that wait to be tried. Scores are small whole numbers, so a list for each replaces sorting. */
export function createQueue(capacity: number): Queue {
  const lists = new Int32Array(SCORE_RANGE);
  const next = new Int32Array(capacity);
  const nodes = new Int32Array(capacity);
  const actions = new Uint16Array(capacity);
  let size = 1;
  let lowest = SCORE_RANGE;
  let highest = 0;

  return {
    add(node, action, score) {
      if (size === capacity) return;
      const list = (score + SCORE_RANGE / 2) & (SCORE_RANGE - 1);
      const entry = size;
      size++;
      nodes[entry] = node;
      actions[entry] = action;
      next[entry] = lists[list];
      lists[list] = entry;
      if (list < lowest) lowest = list;
      if (list > highest) highest = list;
    },

    pop(use) {
      while (lowest <= highest && lists[lowest] === NO_ENTRY) lowest++;
      if (lowest > highest) return false;
      const entry = lists[lowest];
      lists[lowest] = next[entry];
      use(nodes[entry], actions[entry], lowest - SCORE_RANGE / 2);
      return true;
    },

    clear() {
      lists.fill(NO_ENTRY, lowest, highest + 1);
      size = 1;
      lowest = SCORE_RANGE;
      highest = 0;
    },
  };
}

import type { Table, Work } from './types.js';

/**
 * True only if a table with no stock can't be won. Cards that lie in falling order can be swapped about in millions
 * of ways, so this plays an easier game that ignores where they are: it only counts them. Each step frees the first
 * card of a column's falling end, if there is a card, a space or a finished run to take it. Any real win is a win
 * here too. Self-contained: the worker is made from this function's text.
 */
export function* isDeadlocked({ columns, stock }: Table): Work<boolean> {
  const FACE_DOWN = 64;
  const KING = 13;
  const MAX_STATES = 100_000;
  /** For each column, where its falling end starts; -1 once it has been cleared. */
  const heads: number[] = [];
  /** By rank, the cards in falling ends, less those of the rank below that need a place to lie. */
  const free = new Int8Array(KING + 2);
  /** By card, how many are in falling ends. */
  const loose = new Int8Array(FACE_DOWN);
  const seen = new Set<number>();
  const addDigit = (key: number, head: number, column: number): number => key * (columns[column].length + 1) + head + 1;

  /** Opens the next falling end of a column, or with -1 closes the one that `from` opened. Gives its start. */
  function open(cards: number[], from: number, sign: number): number {
    for (let index = from - 1; index >= 0; index--) {
      const rank = cards[index] & 15;
      loose[cards[index] % FACE_DOWN] += sign;
      free[rank] += sign;
      if ((cards[index - 1] & (FACE_DOWN + 15)) !== rank + 1) return index;
      free[rank + 1] -= sign;
    }
    return -1;
  }

  function hasRoom(): boolean {
    let spaces = 0;
    for (const head of heads) if (head < 0) spaces++;
    for (let rank = 2; rank <= KING; rank++) spaces += Math.min(0, free[rank]);
    // Kings need a space each, except those that may have left in a run.
    let kings = -free[KING + 1];
    for (let ace = 1; ace < FACE_DOWN && kings > spaces; ace += 16) {
      let runs = kings;
      for (let card = ace; card < ace + KING; card++) runs = Math.min(runs, loose[card]);
      kings -= runs;
    }
    return kings <= spaces;
  }

  function* mayWin(): Work<boolean> {
    if (seen.size > MAX_STATES || heads.every((head) => head < 0)) return true;
    if (seen.size % 128 === 0) yield;
    for (let column = 0; column < heads.length; column++) {
      const cards = columns[column];
      const head = heads[column];
      if (head < 0) continue;
      const wanted = (cards[head] & 15) + 1;
      free[wanted]--;
      if (hasRoom()) {
        heads[column] = open(cards, head, 1);
        if (seen.size < seen.add(heads.reduce(addDigit, 0)).size && (yield* mayWin())) return true;
        open(cards, head, -1);
        heads[column] = head;
      }
      free[wanted]++;
    }
    return false;
  }

  columns.forEach((cards, column) => (heads[column] = open(cards, cards.length, 1)));
  return !stock.length && !(yield* mayWin());
}

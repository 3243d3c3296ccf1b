import { RUN_LENGTH } from '../../engine/cards.js';
import { ACE, FACE_DOWN, KING, rankOf, showsRank, SUIT_STEP, UNKNOWN } from './encoded-card.js';
import type { EncodedPosition } from './encode.js';
import type { Work } from './work.js';

/** Beyond this many states of the easier game, the proof is given up. */
const MAX_STATES = 100_000;
const STATES_PER_PAUSE = 128;
/** This stands for the head of a column whose cards have all been freed. */
const CLEARED = -1;

/**
 * Gives true only if a position with no stock can't be won. Cards that lie in falling order can be swapped about in
 * millions of ways, so this plays an easier game that ignores where they are and only counts them. Each step frees the
 * first card of a column's falling end, if there is a card, a space or a finished run to take it. Any real win is a win
 * here too. Where face-down cards are unknown, the game has hope as soon as one of them can turn.
 */
export function* isDeadlocked({ columns, stock }: EncodedPosition): Work<boolean> {
  if (stock.length > 0) return false;

  /** For each rank, this counts the cards in falling ends, less those of the rank below that need a place to lie. */
  const free = new Int8Array(KING + 2);
  /** For each card, this counts its copies in falling ends. */
  const loose = new Int8Array(FACE_DOWN);
  /** For each column, this is the index where its falling end starts. */
  const heads = columns.map((cards) => countFallingEnd(cards, cards.length, 1));
  const seen = new Set<number>();

  /** Adds the falling cards just above index `end` to the counts, or with -1 takes them off. It gives their head. */
  function countFallingEnd(cards: number[], end: number, sign: 1 | -1): number {
    for (let index = end - 1; index >= 0; index--) {
      const rank = rankOf(cards[index]);
      loose[cards[index] % FACE_DOWN] += sign;
      free[rank] += sign;
      if (index === 0 || !showsRank(cards[index - 1], rank + 1)) return index;
      free[rank + 1] -= sign;
    }
    return CLEARED;
  }

  /** Whether every card that has been freed has somewhere to lie. */
  function hasRoom(): boolean {
    let spaces = 0;
    for (const head of heads) {
      if (head === CLEARED) spaces++;
    }
    for (let rank = ACE + 1; rank <= KING; rank++) spaces += Math.min(0, free[rank]);
    // Kings need a space each, except those that may have left in a run.
    let kings = -free[KING + 1];
    for (let ace = ACE; ace < FACE_DOWN && kings > spaces; ace += SUIT_STEP) {
      let runs = kings;
      for (let card = ace; card < ace + RUN_LENGTH; card++) runs = Math.min(runs, loose[card]);
      kings -= runs;
    }
    return kings <= spaces;
  }

  /** Gives one number for the present state, with a digit for each column's head. */
  function stateKey(): number {
    return heads.reduce((key, head, column) => key * (columns[column].length + 1) + head + 1, 0);
  }

  function* mayWin(): Work<boolean> {
    if (seen.size > MAX_STATES || heads.every((head) => head === CLEARED)) return true;
    if (seen.size % STATES_PER_PAUSE === 0) yield;
    for (let column = 0; column < heads.length; column++) {
      const cards = columns[column];
      const head = heads[column];
      if (head === CLEARED) continue;
      const wanted = rankOf(cards[head]) + 1;
      free[wanted]--;
      if (hasRoom()) {
        if (head > 0 && rankOf(cards[head - 1]) === UNKNOWN) return true;
        heads[column] = countFallingEnd(cards, head, 1);
        const key = stateKey();
        if (!seen.has(key)) {
          seen.add(key);
          if (yield* mayWin()) return true;
        }
        countFallingEnd(cards, head, -1);
        heads[column] = head;
      }
      free[wanted]++;
    }
    return false;
  }

  const hasHope = yield* mayWin();
  return !hasHope;
}

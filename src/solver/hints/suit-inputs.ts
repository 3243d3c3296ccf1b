import { RUN_LENGTH } from '../../engine/cards.js';
import { ACE, FACE_DOWN, SUIT_STEP } from '../search/encoded-card.js';

/** What the network is told of how near the suits are to a finished run. */
const enum Feature {
  JoinsInReach,
  WholeSuits,
  SuitInReach,
  WholeSuitInReach,
  RanksOfBestSuit,
  LeastWork,
  NextLeastWork,
  EaseOfRuns,
  Count,
}

export const SUIT_FEATURE_COUNT: number = Feature.Count;

/** The work of a run is 1 for each sequence in it, up to this much more for a buried one, and this for an unseen card. */
const WORK_OF_DIGGING = 2.5;
const WORK_OF_UNSEEN = 4;
const MAX_SEQUENCES = 104;

export interface SuitInputs {
  /** Notes a sequence of `count` cards that ends in `card`. */
  add(card: number, count: number, reach: number): void;
  /** Describes the sequences that were noted, and forgets them. */
  describe(): void;
}

export function createSuitInputs(values: Float32Array): SuitInputs {
  /** For each card, these are the best reach of any copy, of one that starts a sequence and of one that ends one. */
  const cardReach = new Float64Array(FACE_DOWN);
  const headReach = new Float64Array(FACE_DOWN);
  const endReach = new Float64Array(FACE_DOWN);
  /** Sequences are numbered from 1, and those that end in the same card form a list. */
  const firstEndingIn = new Uint8Array(FACE_DOWN);
  const next = new Uint8Array(MAX_SEQUENCES + 1);
  const lengths = new Uint8Array(MAX_SEQUENCES + 1);
  const works = new Float64Array(MAX_SEQUENCES + 1);
  /** For each number of cards, this is the least work that gathers so many of a suit, from the ace up. */
  const workUpTo = new Float64Array(RUN_LENGTH + 1);
  let sequences = 0;

  function workOfRun(ace: number): number {
    for (let count = 1; count <= RUN_LENGTH; count++) workUpTo[count] = count * WORK_OF_UNSEEN;
    for (let done = 0; done < RUN_LENGTH; done++) {
      if (workUpTo[done] + WORK_OF_UNSEEN < workUpTo[done + 1]) workUpTo[done + 1] = workUpTo[done] + WORK_OF_UNSEEN;
      for (let sequence = firstEndingIn[ace + done]; sequence; sequence = next[sequence]) {
        const work = workUpTo[done] + works[sequence];
        for (let count = done + lengths[sequence]; count > done; count--) {
          if (work < workUpTo[count]) workUpTo[count] = work;
        }
      }
    }
    return workUpTo[RUN_LENGTH];
  }

  function describeSuit(ace: number): void {
    let ranks = 0;
    let total = 0;
    let least = 1;
    let joins = 0;
    for (let card = ace; card < ace + RUN_LENGTH; card++) {
      if (cardReach[card] > 0) ranks++;
      total += cardReach[card];
      if (cardReach[card] < least) least = cardReach[card];
      joins += headReach[card] * endReach[card + 1];
    }
    if (!ranks) return;
    values[Feature.JoinsInReach] += joins;
    values[Feature.RanksOfBestSuit] = Math.max(values[Feature.RanksOfBestSuit], ranks);
    values[Feature.SuitInReach] = Math.max(values[Feature.SuitInReach], total);
    values[Feature.WholeSuitInReach] += least;
    if (least) values[Feature.WholeSuits]++;

    const work = workOfRun(ace);
    values[Feature.NextLeastWork] = Math.min(values[Feature.NextLeastWork], Math.max(values[Feature.LeastWork], work));
    values[Feature.LeastWork] = Math.min(values[Feature.LeastWork], work);
    values[Feature.EaseOfRuns] += 1 / (1 + (work * work) / 64);
  }

  return {
    add(card, count, reach) {
      const head = card + count - 1;
      for (let each = card; each <= head; each++) if (reach > cardReach[each]) cardReach[each] = reach;
      if (reach > endReach[card]) endReach[card] = reach;
      if (reach > headReach[head]) headReach[head] = reach;
      sequences++;
      next[sequences] = firstEndingIn[card];
      firstEndingIn[card] = sequences;
      lengths[sequences] = count;
      works[sequences] = 1 + WORK_OF_DIGGING * (1 - reach);
    },

    describe() {
      values[Feature.LeastWork] = values[Feature.NextLeastWork] = RUN_LENGTH * WORK_OF_UNSEEN;
      for (let ace = ACE; ace < FACE_DOWN; ace += SUIT_STEP) describeSuit(ace);
      for (let card = 0; card < FACE_DOWN; card++) {
        cardReach[card] = headReach[card] = endReach[card] = firstEndingIn[card] = 0;
      }
      sequences = 0;
    },
  };
}

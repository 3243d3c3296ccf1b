import { continuesSequence, RUN_LENGTH } from './cards.js';
import type { Card, Column } from './types.js';

/** Some cards, as a bit for each black one and a bit for each red one, and how many one-suit parts they lie in. */
export interface Parts {
  count: number;
  black: number;
  red: number;
}

const NO_PARTS: Parts = { count: 0, black: 0, red: 0 };

/** Twins share a number, since it makes no difference which of them lies where. */
const numberOf = ({ suit, rank }: Card): number => 'SCHD'.indexOf(suit) * RUN_LENGTH + rank - 1;

function withCard({ count, black, red }: Parts, card: Card, startsPart: boolean): Parts {
  const number = numberOf(card);
  const bit = 1 << (number % (2 * RUN_LENGTH));
  const isRed = number >= 2 * RUN_LENGTH;
  return { count: count + Number(startsPart), black: isRed ? black : black | bit, red: isRed ? red | bit : red };
}

export const shareCard = (a: Parts, b: Parts): boolean => ((a.black & b.black) | (a.red & b.red)) !== 0;

/** The parts of a column from this card to its end. */
const partsFrom = ({ cards }: Column, first: number): Parts =>
  cards
    .slice(first)
    .reduce((parts, card, at, rest) => withCard(parts, card, !at || !continuesSequence(rest[at - 1], card)), NO_PARTS);

/** Gives numbers of 48 bits that look random, so that no two tables are likely to have the same sum of them. */
export function keyMaker(): () => number {
  let key = 0x9e3779b97f4a;
  return () => (key = (key * 31) % (2 ** 48 - 59));
}

/**
 * One state of a column on the way to its goal. Each state is made once, so the search works out nothing twice. A pile
 * with no card stands for the face-down cards, which it never looks at.
 */
export class Pile {
  readonly key: number;
  readonly size: number;
  /** How many cards at its end are of one suit and in falling order. */
  readonly suited: number;
  /** How many of its first cards are those of the goal. */
  readonly settled: number;
  /** What has still to leave it, and to come to it. */
  readonly surplus: Parts;
  readonly missing: Parts;
  readonly #goal: Column;
  readonly #nextKey: () => number;
  readonly #longer: (Pile | undefined)[] = [];

  constructor(
    goal: Column,
    nextKey: () => number,
    readonly under?: Pile,
    readonly card?: Card,
  ) {
    this.#goal = goal;
    this.#nextKey = nextKey;
    this.key = nextKey();
    this.size = this.settled = under ? under.size + 1 : goal.down;
    this.suited = 0;
    this.surplus = NO_PARTS;
    if (under && card) {
      const wanted = goal.cards.at(under.size);
      const wasSettled = under.settled === under.size;
      this.suited = under.card && continuesSequence(under.card, card) ? under.suited + 1 : 1;
      if (!wasSettled || !wanted || numberOf(wanted) !== numberOf(card)) {
        this.settled = under.settled;
        this.surplus = withCard(under.surplus, card, wasSettled || this.suited === 1);
      }
    }
    this.missing = under?.settled === this.settled ? under.missing : partsFrom(goal, this.settled);
  }

  get isGoal(): boolean {
    return !this.surplus.count && !this.missing.count;
  }

  takes(rank: number): boolean {
    return this.card ? this.card.rank === rank + 1 : !this.size;
  }

  with(card: Card): Pile {
    return (this.#longer[numberOf(card)] ??= new Pile(this.#goal, this.#nextKey, this, card));
  }

  /** This pile, with the last `count` cards of another on it. */
  withEndOf({ under, card }: Pile, count: number): Pile {
    return count && under && card ? this.withEndOf(under, count - 1).with(card) : this;
  }
}

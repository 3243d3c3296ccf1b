import { RUN_LENGTH } from './cards.js';
import { cardsOf, endsFaceDown, isFaceDown, rankOf, type Piles } from './piles.js';

export const GOALS = ['turn-card', 'empty-column', 'complete-run'] as const;

/** A goal is met by one more turned card, empty column or finished run than at the start. */
export type Goal = (typeof GOALS)[number];

interface GoalRules {
  /** What the goal asks for more of. */
  tally(piles: Piles): number;
  /** This is false where no line of any length can meet the goal, which spares the search. */
  isInSight(piles: Piles): boolean;
}

const hidesCards = (pile: string): boolean => isFaceDown(pile.charCodeAt(0));

function showsWholeSuit(piles: Piles): boolean {
  const shown = [...new Set(cardsOf(piles.join('')))].filter((card) => !isFaceDown(card));
  const suits = shown.map((card) => card - rankOf(card));
  return suits.some((suit) => suits.filter((other) => other === suit).length === RUN_LENGTH);
}

const RULES: Record<Goal, GoalRules> = {
  'turn-card': {
    tally: (piles) => Number(piles.some(endsFaceDown)),
    isInSight: (piles) => piles.some(hidesCards),
  },
  'empty-column': {
    tally: (piles) => piles.reduce((spaces, pile) => spaces + Number(!pile), 0),
    isInSight: (piles) => piles.some((pile) => pile && !hidesCards(pile)),
  },
  'complete-run': {
    // Only a finished run takes cards off the table.
    tally: (piles) => piles.reduce((lifted, pile) => lifted - pile.length, 0),
    isInSight: showsWholeSuit,
  },
};

export const isInSight = (piles: Piles, goal: Goal): boolean => RULES[goal].isInSight(piles);

/** Says whether these columns meet the goal, with any card that has been uncovered still face down. */
export type GoalTest = (piles: Piles) => boolean;

export function goalTest(start: Piles, goal: Goal): GoalTest {
  const { tally } = RULES[goal];
  const atStart = tally(start);
  return (piles) => tally(piles) > atStart;
}

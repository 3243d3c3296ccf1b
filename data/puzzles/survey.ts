import type { Move } from '../../src/engine/types.js';
import { goalTest, isInSight, type GoalTest, type Goal } from '../../src/engine/goals.js';
import {
  afterMove,
  cardsOf,
  endsFaceDown,
  isFaceDown,
  listMoves,
  turnCards,
  type Piles,
} from '../../src/engine/piles.js';
import { stagesOfGame } from '../../src/puzzle-engine/player.js';
import { searchLines, type Found, type SearchRules } from '../../src/puzzle-engine/search.js';

/** A position of a game, with a goal whose par is proven. */
export interface Candidate {
  seed: number;
  stage: number;
  piles: Piles;
  goal: Goal;
  solution: Move[];
  /** The places in the list of moves of each first move that can make par. */
  openings: number[];
}

/** The long puzzles are scarce, and most of them turn a card. So the other goals are tried in only a third of the games. */
const GOALS_IN_TURN: Goal[][] = [['turn-card', 'empty-column'], ['turn-card', 'complete-run'], ['turn-card']];

const MIN_PAR = 3;
const MAX_PAR = 7;
const MAX_TRIES = 7000;
/** Most of the time would go on tables that are too open to prove, and their first three moves show it. */
const FIRST_LOOK = { maxMoves: 3, maxTries: 300 };
/** With fewer first moves there is nothing to choose, and with more a reader can't weigh them in two minutes. */
const MIN_CHOICES = 4;
const MAX_CHOICES = 24;
const MAX_OPENINGS = 3;
/** A column may be as long as this many face-up cards, so that a phone shows every rank. */
const MAX_HEIGHT = 16;
const FACE_DOWN_HEIGHT = 1 / 3;

export const heightOf = (pile: string): number =>
  cardsOf(pile).reduce((sum, card) => sum + (isFaceDown(card) ? FACE_DOWN_HEIGHT : 1), 0);

function shortestLine(piles: Piles, isMet: GoalTest, rules: SearchRules): Found {
  const search = searchLines(piles, isMet, rules);
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
  }
}

const playAndTurn = (piles: Piles, move: Move): Piles => turnCards(afterMove(piles, move));

function prove(piles: Piles, goal: Goal): Pick<Candidate, 'solution' | 'openings'> | undefined {
  const isMet = goalTest(piles, goal);
  // A run is rarely in sight, so it is always worth the whole search.
  if (goal !== 'complete-run' && shortestLine(piles, isMet, FIRST_LOOK) === 'too-large') return;
  const solution = shortestLine(piles, isMet, { maxTries: MAX_TRIES, maxMoves: MAX_PAR });
  if (typeof solution === 'string' || solution.length < MIN_PAR) return;
  if (solution.slice(0, -1).reduce(afterMove, piles).some(endsFaceDown)) return;

  const shorter = { maxTries: Infinity, maxMoves: solution.length - 1 };
  const openings: number[] = [];
  for (const [place, move] of listMoves(piles).entries()) {
    const works = shortestLine(afterMove(piles, move), isMet, shorter) !== 'impossible';
    if (works && openings.push(place) > MAX_OPENINGS) return;
  }
  // Par must also hold in the real game, where an uncovered card turns and can be used.
  if (goal !== 'turn-card' && shortestLine(piles, isMet, { ...shorter, play: playAndTurn }) !== 'impossible') return;
  return { solution, openings };
}

/** Every position of a game that could be a puzzle. */
export function surveyGame(seed: number): Candidate[] {
  const goals = GOALS_IN_TURN[seed % GOALS_IN_TURN.length];
  return [...stagesOfGame(seed)].flatMap(({ piles }, stage) => {
    const choices = listMoves(piles).length;
    if (choices < MIN_CHOICES || choices > MAX_CHOICES || piles.some((pile) => heightOf(pile) > MAX_HEIGHT)) return [];
    return goals.flatMap((goal) => {
      const proof = isInSight(piles, goal) && prove(piles, goal);
      return proof ? [{ seed, stage, piles, goal, ...proof }] : [];
    });
  });
}

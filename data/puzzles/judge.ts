// What makes a proven position a good puzzle. README.md says it in words.
import type { Move } from '../../src/engine/types.js';
import { goalTest, type Goal } from '../../src/engine/goals.js';
import { afterMove, cardsOf, isFaceDown, listMoves, movableCount, type Piles } from '../../src/engine/piles.js';
import { disorder } from '../../src/puzzle-engine/player.js';
import { heightOf, type Candidate } from './survey.js';

/** No table on the way may offer more moves than this, so that each move is stored as one digit. */
const MAX_CHOICES = 36;

/** The column's face-up cards, as the lengths of its sequences from the top down. */
function sequencesOf(pile: string): number[] {
  const count = movableCount(pile);
  return count ? [count, ...sequencesOf(pile.slice(0, -count))] : [];
}

const hidesCards = (pile: string): boolean => cardsOf(pile).some(isFaceDown);
const fewestSequences = (piles: Piles): number => Math.min(99, ...piles.map((pile) => sequencesOf(pile).length));

/** How far from its goal a table looks at a glance. */
const DISTANCES: Record<Goal, (piles: Piles) => number> = {
  'turn-card': (piles) => fewestSequences(piles.filter(hidesCards)),
  'empty-column': (piles) => fewestSequences(piles.filter((pile) => pile && !hidesCards(pile))),
  'complete-run': (piles) => -Math.max(...piles.flatMap(sequencesOf)),
};

/** A player who looks one move ahead takes the move whose table costs least. */
type Cost = (piles: Piles) => number;

/** One such player heads for the goal, and tidies up where that is all the same. The other only tidies up. */
function glancingPlayers({ piles: start, goal }: Candidate): [direct: Cost, tidy: Cost] {
  const isMet = goalTest(start, goal);
  return [(piles) => (isMet(piles) ? -Infinity : 1000 * DISTANCES[goal](piles) + disorder(piles)), disorder];
}

const costsOfMoves = (piles: Piles, cost: Cost): number[] =>
  listMoves(piles).map((move) => cost(afterMove(piles, move)));

/** The places of the moves that cost least. The player might make any of them. */
function choicesOf(piles: Piles, cost: Cost): number[] {
  const costs = costsOfMoves(piles, cost);
  return [...costs.keys()].filter((place) => costs[place] === Math.min(...costs));
}

const opensWrongly = ({ piles, openings }: Candidate, cost: Cost): boolean =>
  choicesOf(piles, cost).every((place) => !openings.includes(place));

function canMakePar({ piles: start, goal, solution }: Candidate, cost: Cost): boolean {
  const isMet = goalTest(start, goal);
  const canMeet = (piles: Piles, moves: number): boolean =>
    moves === 1
      ? listMoves(piles).some((move) => isMet(afterMove(piles, move)))
      : choicesOf(piles, cost).some((place) => canMeet(afterMove(piles, listMoves(piles)[place]), moves - 1));
  return canMeet(start, solution.length);
}

/** Few first moves work, the one that heads for the goal does not, and tidying up never makes par. */
export function isWorthy(candidate: Candidate): boolean {
  const { piles, openings, solution } = candidate;
  // A long puzzle has more ways to go wrong after its first move.
  const choicesPerOpening = solution.length > 5 ? 2 : 3;
  const [direct, tidy] = glancingPlayers(candidate);
  return (
    openings.length <= listMoves(piles).length / choicesPerOpening &&
    turnsOf(candidate).every((turn) => listMoves(turn.piles).length <= MAX_CHOICES) &&
    // Taking the cards off one column in turn is no puzzle.
    solution.some(({ from }) => from !== solution[0].from) &&
    opensWrongly(candidate, direct) &&
    !canMakePar(candidate, tidy)
  );
}

/** The columns before each move of the solution, with that move. */
export function turnsOf({ piles: start, solution }: Candidate): { piles: Piles; move: Move }[] {
  return solution.map((move, count) => ({ piles: solution.slice(0, count).reduce(afterMove, start), move }));
}

/** A higher number is a better puzzle: it has ideas to find, and a table that is quick to read. */
export function appealOf(candidate: Candidate): number {
  const { piles: start, openings } = candidate;
  const [direct, tidy] = glancingPlayers(candidate);
  const turns = turnsOf(candidate);
  const quietMoves = turns.filter(
    ({ piles, move }) => direct(afterMove(piles, move)) > Math.min(...costsOfMoves(piles, direct)),
  );
  const ideas = [
    // The tidiest first move is a trap too.
    opensWrongly(candidate, tidy),
    // A sequence has to be broken up.
    turns.some(({ piles, move }) => move.count < movableCount(piles[move.from])),
    // Cards are put down only to be moved on.
    turns.some(({ move }, at) => turns.slice(at + 1).some((later) => later.move.from === move.to)),
    // A space is made, and then used.
    turns.some(({ piles, move }) => !piles[move.to] && start[move.to]),
  ];
  const shown = cardsOf(start.join('')).filter((card) => !isFaceDown(card)).length;
  const clutter =
    Math.max(0, shown - 40) / 10 +
    Math.max(0, listMoves(start).length - 12) / 4 +
    Math.max(0, Math.max(...start.map(heightOf)) - 11) / 2;
  return Math.min(3, quietMoves.length) + 1.5 * ideas.filter(Boolean).length - 1.5 * openings.length - clutter;
}

// A daily puzzle is stored as one word of base-36 digits: three for its game, two for the stage of that game, one for
// its goal, and one for each move of its solution, which is that move's place in the list of moves.
import type { Move } from '../engine/types.js';
import { afterMove, layoutOf, listMoves } from '../engine/piles.js';
import { stagesOfGame, type Stage } from './player.js';
import { GOALS, type Goal } from '../engine/goals.js';
import type { Puzzle } from './types.js';

const BASE = 36;

export interface PuzzleSource {
  seed: number;
  stage: number;
  goal: Goal;
  places: number[];
}

function digits(number: number, length = 1): string {
  if (number >= BASE ** length) throw new Error(`${number} does not fit ${length} digits`);
  return number.toString(BASE).padStart(length, '0');
}

export const packPuzzle = ({ seed, stage, goal, places }: PuzzleSource): string =>
  digits(seed, 3) + digits(stage, 2) + [GOALS.indexOf(goal), ...places].map((digit) => digits(digit)).join('');

function replay(seed: number, wanted: number): Stage {
  let count = 0;
  for (const stage of stagesOfGame(seed)) if (count++ === wanted) return stage;
  throw new Error(`Game ${seed} has no stage ${wanted}`);
}

export function unpackPuzzle(word: string): Puzzle {
  const { piles: start, stock } = replay(parseInt(word.slice(0, 3), BASE), parseInt(word.slice(3, 5), BASE));
  const [goal, ...places] = Array.from(word.slice(5), (digit) => parseInt(digit, BASE));
  const solution: Move[] = [];
  let piles = start;
  for (const place of places) {
    const move = listMoves(piles)[place];
    solution.push(move);
    piles = afterMove(piles, move);
  }
  return { layout: layoutOf(start, stock), goal: GOALS[goal], par: solution.length, solution };
}

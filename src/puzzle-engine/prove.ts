import { expect, isObject, readChoice } from '../engine/checks.js';
import { parseLayout, toLayout } from '../engine/layout.js';
import type { Layout } from '../engine/types.js';
import { goalTest, isInSight, GOALS } from '../engine/goals.js';
import { toPiles } from '../engine/piles.js';
import { searchLines } from './search.js';
import type { OwnPuzzle, Puzzle } from './types.js';

/** This is a limit of work and not of time, so a puzzle that one browser proves, every browser does. */
const MAX_TRIES = 300_000;

/** A clean copy of a host's puzzle. Throws an error that names the cause and the place. */
export function readOwnPuzzle(given: unknown): OwnPuzzle {
  expect(isObject(given), 'puzzle', '{ layout, goal }', given);
  return { layout: toLayout(parseLayout(given.layout as Layout)), goal: readChoice('goal', GOALS, given.goal) };
}

/** Works out the par, with no use of a face-down card. It pauses every few milliseconds. */
export function* provePuzzle({ layout, goal }: OwnPuzzle): Generator<void, Puzzle | 'impossible' | 'too-large'> {
  const piles = toPiles(parseLayout(layout));
  if (!isInSight(piles, goal)) return 'impossible';
  const solution = yield* searchLines(piles, goalTest(piles, goal), { maxTries: MAX_TRIES });
  return typeof solution === 'string' ? solution : { layout, goal, par: solution.length, solution };
}

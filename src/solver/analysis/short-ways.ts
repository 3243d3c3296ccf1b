import { RUN_LENGTH } from '../../engine/cards.js';
import type { Work } from '../search/work.js';
import { isSpace, movable, sequencesIn, spacesOf, type Piles } from './piles.js';

/** A player can be asked to find this many moves. */
export const FINDABLE_MOVES = 3;

/** Gives 0 for a table that meets the goal, and otherwise at most the number of moves that are still needed. */
export type Goal = (table: Piles) => number;

export const finishingRun: Goal = ({ runs }) => (runs.length ? 0 : 1);

export const turningCard =
  (column: number): Goal =>
  ({ piles }) =>
    sequencesIn(piles[column]);

/** A column that is emptied by filling another is no gain. */
export const emptying =
  (column: number, spaces: number): Goal =>
  (table) =>
    Math.max(sequencesIn(table.piles[column]), spacesOf(table) > spaces ? 0 : 1);

function* tablesAfterOneMove({ piles, runs }: Piles): Generator<Piles> {
  const firstSpace = piles.findIndex(isSpace);
  for (const [from, source] of piles.entries()) {
    const sequence = movable(source);
    for (const [to, target] of piles.entries()) {
      const wanted = (target.up.at(-1)?.rank ?? 0) - 1;
      for (const [index, { rank }] of sequence.entries()) {
        if (to === from || (to !== firstSpace && rank !== wanted)) continue;
        const moved = sequence.slice(index);
        const left = { ...source, up: source.up.slice(0, -moved.length) };
        const grown = { ...target, up: [...target.up, ...moved] };
        const run = movable(grown);
        const isRun = run.length === RUN_LENGTH;
        if (isRun) grown.up = grown.up.slice(0, -RUN_LENGTH);
        yield { piles: piles.with(from, left).with(to, grown), runs: isRun ? [...runs, run] : runs };
      }
    }
  }
}

function* reach(table: Piles, goal: Goal, moves: number): Work<Piles | undefined> {
  const needed = goal(table);
  if (!needed) return table;
  if (needed > moves) return undefined;
  if (moves > 1) yield;
  for (const next of tablesAfterOneMove(table)) {
    const end = yield* reach(next, goal, moves - 1);
    if (end) return end;
  }
  return undefined;
}

export interface ShortWay {
  moves: number;
  /** Which of the goals it meets, and the table that it leaves. */
  goal: number;
  end: Piles;
}

/** Finds the fewest moves that meet any of the goals, if a player could find them too. Earlier goals win a tie. */
export function* shortWay(start: Piles, goals: Goal[]): Work<ShortWay | undefined> {
  for (let moves = 1; moves <= FINDABLE_MOVES; moves++) {
    for (const [index, goal] of goals.entries()) {
      const end = yield* reach({ ...start, runs: [] }, goal, moves);
      if (end) return { moves, goal: index, end };
    }
  }
  return undefined;
}

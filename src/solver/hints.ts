import { expect } from '../engine/checks.js';
import { memoize } from '../engine/memoize.js';
import { copyAction, play } from '../engine/rules.js';
import type { Action, Position } from '../engine/types.js';
import { encodeVisible } from './encode.js';
import { explainLine, stepsLeft } from './goals.js';
import { createPlanner, type Planner } from './plans.js';
import type { Hint } from './types.js';

/** The beam's width, by the number of suits in sight. With fewer, there are more moves to weigh and less need to. */
const WIDTHS = [40, 40, 80, 200, 200];
/** A plan ends after this many moves in a row that bring no gain. */
const PATIENCE = 12;
/** A line is followed for this many moves at most. */
const MAX_LOOK_BACK = 40;
const MAX_HINTS = 5;

/** The planner's arrays are large, so they are made at the first hint and then used again. */
let planner: Planner | undefined;

const isSameMove = (one: Action, other: Action): boolean =>
  one !== 'deal' && other !== 'deal' && one.from === other.from && one.to === other.to;

const tableKey = (position: Position): string => JSON.stringify(encodeVisible(position).columns);

/** The best lines from a position, as a hint for each of their steps. */
const linesFrom = memoize((position: Position): Hint[][] => {
  const suits = new Set(position.columns.flatMap(({ cards, down }) => cards.slice(down).map(({ suit }) => suit)));
  planner ??= createPlanner();
  const lines = planner({
    start: encodeVisible(position),
    hasStock: position.stock.length > 0,
    avoid: [],
    width: WIDTHS[suits.size],
    patience: PATIENCE,
  });
  const found: Hint[][] = [];
  for (const line of lines) {
    const steps = explainLine(position, line);
    // A line that only prepares for a move which is already on offer adds nothing.
    const isDetour =
      steps[0]?.reason === 'prepare' && found.some(([{ action }]) => line.some((step) => isSameMove(step, action)));
    if (steps.length && !isDetour) found.push(steps);
    if (found.length === MAX_HINTS) break;
  }
  return found;
});

function leadsTo(position: Position, action: Action, next: Position): boolean {
  const played = play(position, action);
  return played.ok && tableKey(played.position) === tableKey(next);
}

/** The next step of each line that the latest moves have followed, the oldest line first. */
function nextSteps(history: readonly Position[]): Hint[] {
  const now = history.length - 1;
  const found: Hint[] = [];
  for (let index = now; index >= Math.max(0, now - MAX_LOOK_BACK); index--) {
    if (stepsLeft(history[index]) !== stepsLeft(history[now])) break;
    const followed = linesFrom(history[index]).filter(
      (line) =>
        line.length > now - index &&
        line
          .slice(0, now - index)
          .every(({ action }, step) => leadsTo(history[index + step], action, history[index + step + 1])),
    );
    found.unshift(...followed.map((line) => line[now - index]));
  }
  return found;
}

/** Gives useful actions, best first, for the last position of a line. It sees only the cards that are face up. */
export function hints(history: readonly Position[]): Hint[] {
  const position = Array.isArray(history) && (history.at(-1) as Position);
  expect(position && position.runs, 'hints', 'a list of positions, the current one last', history);
  const steps = nextSteps(history);
  const keys = steps.map(({ action }) => JSON.stringify(action));
  return steps
    .filter((_, index) => keys.indexOf(keys[index]) === index)
    .slice(0, MAX_HINTS)
    .map((hint) => ({ ...hint, action: copyAction(hint.action), plan: hint.plan.map(copyAction) }));
}

/**
 * Gives what following the first hint plays from a position with no history, up to and including the next deal, turned
 * card or finished run. It costs one search, where asking `hints` at each step costs one a step.
 */
export const hintedLine = (position: Position): Action[] =>
  (linesFrom(position)[0] ?? []).map(({ action }) => copyAction(action));

import { expect } from '../../engine/checks.js';
import { memoize } from '../../engine/memoize.js';
import { copyAction, play } from '../../engine/rules.js';
import type { Action, Move, Position } from '../../engine/types.js';
import { encodeVisible } from '../search/encode.js';
import { encodeMove } from '../search/encoded-action.js';
import { explainLine, stepsLeft } from './goals.js';
import { createHintPlanner } from '../worker/program.js';
import type { Line, Planner } from './plans.js';
import type { Hint } from '../types.js';

/** Hints keep out of this many of the latest positions. */
const MAX_AVOIDED = 250;
/** A line is followed for this many moves at most. */
const MAX_FOLLOWED = 80;
const MAX_HINTS = 5;

/** A line of play, as the hint for each of its steps. */
type Steps = Hint[];

/** The planner's arrays are large, so they are made at the first hint and then used again. */
let planner: Planner | undefined;

const visible = memoize(encodeVisible);
const tableKey = memoize((position: Position): string => visible(position).columns.join('|'));
/** Keeps the lines last found from a position, with the earlier positions that they kept out of. */
const lastSearch = memoize<Position, { avoided?: Position[]; lines?: Steps[] }>(() => ({}));

const hasSameColumns = (one: Action, other: Action): boolean =>
  one !== 'deal' && other !== 'deal' && one.from === other.from && one.to === other.to;

const isSameAction = (one: Action, other: Action): boolean =>
  one === 'deal' || other === 'deal' ? one === other : hasSameColumns(one, other) && one.count === other.count;

/** The earlier positions that moves could lead back to. None lies before a deal, a turned card or a finished run. */
function repeatablePositions(history: readonly Position[], index: number): Position[] {
  const steps = stepsLeft(history[index]);
  let first = index;
  while (first > 0 && index - first < MAX_AVOIDED && stepsLeft(history[first - 1]) === steps) first--;
  return history.slice(first, index);
}

/** The move that leads from one position to the next, if it neither turns a card nor finishes a run. */
function moveBetween(position: Position, next: Position): Move | undefined {
  const growth = position.columns.map(({ cards }, column) => next.columns[column]?.cards.length - cards.length);
  const to = growth.findIndex((count) => count > 0);
  const move = { from: growth.findIndex((count) => count < 0), to, count: growth[to] };
  const played = play(position, move);
  const fits = played.ok && stepsLeft(next) === stepsLeft(position) && tableKey(played.position) === tableKey(next);
  return fits ? move : undefined;
}

function explainLines(position: Position, lines: Line[]): Steps[] {
  const found: Steps[] = [];
  for (const { actions } of lines) {
    const steps = explainLine(position, actions);
    // A line that only prepares for a move which is already on offer adds nothing.
    const isDetour =
      steps[0]?.reason === 'prepare' &&
      found.some(([{ action }]) => actions.some((step) => hasSameColumns(step, action)));
    if (steps.length && !isDetour) found.push(steps);
    if (found.length === MAX_HINTS) break;
  }
  return found;
}

/** The lines that the hints offer at one position of a history, and that start with the moves made since. */
function linesFrom(history: readonly Position[], index: number, moves: Move[] = []): Steps[] {
  const position = history[index];
  const avoided = repeatablePositions(history, index);
  const kept = lastSearch(position);
  if (kept.avoided?.length !== avoided.length || kept.avoided.some((earlier, place) => earlier !== avoided[place])) {
    // Moves that fill spaces for a deal are added after the search proper, so they can't rule it out.
    const lastOntoCards = moves.findLastIndex(({ to }, step) => history[index + step].columns[to].cards.length);
    planner ??= createHintPlanner();
    const lines = planner({
      start: visible(position),
      stockSize: position.stock.length,
      avoid: avoided.map(visible),
      wanted: moves.slice(0, lastOntoCards + 1).map(({ from, to, count }) => encodeMove(from, to, count)),
    });
    if (!lines) return [];
    Object.assign(kept, { avoided, lines: explainLines(position, lines) });
  }
  return (kept.lines ?? []).filter(
    (line) => line.length > moves.length && moves.every((move, step) => isSameAction(move, line[step].action)),
  );
}

/** The next step of each line that the latest moves have followed, the oldest line first, and then the new lines. */
function nextSteps(history: readonly Position[]): Hint[] {
  const now = history.length - 1;
  const steps = linesFrom(history, now).map(([first]) => first);
  const moves: Move[] = [];
  const tables = new Set([tableKey(history[now])]);
  for (let index = now - 1; index >= 0 && moves.length < MAX_FOLLOWED; index--) {
    const move = moveBetween(history[index], history[index + 1]);
    // No line comes to the same table twice.
    if (!move || tables.has(tableKey(history[index]))) break;
    tables.add(tableKey(history[index]));
    moves.unshift(move);
    steps.unshift(...linesFrom(history, index, moves).map((line) => line[moves.length]));
  }
  return steps;
}

/** Gives useful actions, best first, for the last position of a line. It sees only the cards that are face up. */
export function hints(history: readonly Position[]): Hint[] {
  const position = Array.isArray(history) && (history.at(-1) as Position);
  expect(position && position.runs, 'hints', 'a list of positions, the current one last', history);
  return nextSteps(history)
    .filter((hint, _, all) => hint === all.find(({ action }) => isSameAction(action, hint.action)))
    .slice(0, MAX_HINTS)
    .map((hint) => ({ ...hint, action: copyAction(hint.action), plan: hint.plan.map(copyAction) }));
}

/**
 * Gives what following the first hint plays from a position with no history, up to and including the next deal, turned
 * card or finished run. It costs one search, where asking `hints` at each step costs one a step.
 */
export const hintedLine = (position: Position): Action[] =>
  (linesFrom([position], 0)[0] ?? []).map(({ action }) => copyAction(action));

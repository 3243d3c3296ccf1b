import { memoize } from '../../engine/memoize.js';
import { play } from '../../engine/rules.js';
import type { Action, Move, Position } from '../../engine/types.js';
import { encodeVisible } from '../search/encode.js';
import { encodeMove } from '../search/encoded-action.js';
import { explainLine, stepsLeft } from './goals.js';
import { isSameAction } from '../search/lines.js';
import { plan } from './planner.js';
import type { Line } from './plans.js';
import type { Hint } from '../types.js';

/** Hints keep out of this many of the latest positions. */
const MAX_AVOIDED = 250;
/** A line is followed for this many moves at most. */
const MAX_FOLLOWED = 80;
const MAX_HINTS = 5;

export interface HintedLine {
  /** The hint for each step of the line. */
  steps: Hint[];
  odds: Line['odds'];
}

/** The outcome of the last search from a position, with the earlier positions that it kept out of. */
interface KeptSearch {
  avoided?: Position[];
  lines?: HintedLine[];
  /** The search was given up, since no line starts with these encoded moves. */
  unwanted?: number[];
}

const visible = memoize(encodeVisible);
const tableKey = memoize((position: Position): string => visible(position).columns.join('|'));
const lastSearch = memoize<Position, KeptSearch>(() => ({}));

const startsWith = <Item>(list: Item[], first: Item[]): boolean => first.every((item, place) => item === list[place]);

const hasSameColumns = (one: Action, other: Action): boolean =>
  one !== 'deal' && other !== 'deal' && one.from === other.from && one.to === other.to;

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

function explainLines(position: Position, lines: Line[]): HintedLine[] {
  const found: HintedLine[] = [];
  for (const { actions, odds } of lines) {
    const steps = explainLine(position, actions);
    // A line that only prepares for a move which is already on offer adds nothing.
    const isDetour =
      steps[0]?.reason === 'prepare' &&
      found.some(({ steps: [{ action }] }) => actions.some((step) => hasSameColumns(step, action)));
    if (steps.length && !isDetour) found.push({ steps, odds });
    if (found.length === MAX_HINTS) break;
  }
  return found;
}

/** The lines that the hints offer at one position of a history, and that start with the moves made since. */
function linesFrom(history: readonly Position[], index: number, moves: Move[]): HintedLine[] {
  const position = history[index];
  const avoided = repeatablePositions(history, index);
  const kept = lastSearch(position);
  if (kept.avoided?.length !== avoided.length || !startsWith(avoided, kept.avoided)) {
    Object.assign(kept, { avoided, lines: undefined, unwanted: undefined });
  }
  if (!kept.lines) {
    // Moves that fill spaces for a deal are added after the search proper, so they can't rule it out.
    const lastOntoCards = moves.findLastIndex(({ to }, step) => history[index + step].columns[to].cards.length);
    const wanted = moves.slice(0, lastOntoCards + 1).map(({ from, to, count }) => encodeMove(from, to, count));
    if (kept.unwanted && startsWith(wanted, kept.unwanted)) return [];
    const stockSize = position.stock.length;
    const lines = plan({ start: visible(position), stockSize, avoid: avoided.map(visible), wanted });
    if (lines) kept.lines = explainLines(position, lines);
    else kept.unwanted = wanted;
  }
  return (kept.lines ?? []).filter(
    ({ steps }) => steps.length > moves.length && moves.every((move, step) => isSameAction(move, steps[step].action)),
  );
}

/** Gives what is left of each line that the latest moves have followed, the oldest first, and then the new lines. */
function* linesOnOffer(history: readonly Position[]): Generator<HintedLine, undefined> {
  const now = history.length - 1;
  const moves: Move[] = [];
  const tables = new Set([tableKey(history[now])]);
  for (let index = now - 1; index >= 0 && moves.length < MAX_FOLLOWED; index--) {
    const move = moveBetween(history[index], history[index + 1]);
    // No line comes to the same table twice.
    if (!move || tables.has(tableKey(history[index]))) break;
    tables.add(tableKey(history[index]));
    moves.unshift(move);
  }
  for (let made = moves.length; made >= 0; made--) {
    for (const line of linesFrom(history, now - made, moves.slice(moves.length - made))) {
      yield { ...line, steps: line.steps.slice(made) };
    }
  }
}

/** Gives the line that the first hint is a step of. It spares the searches that only the other hints need. */
export const firstLine = (history: readonly Position[]): HintedLine | undefined => linesOnOffer(history).next().value;

export const nextSteps = (history: readonly Position[]): Hint[] =>
  Array.from(linesOnOffer(history), ({ steps }) => steps[0])
    .filter((hint, _, all) => hint === all.find(({ action }) => isSameAction(action, hint.action)))
    .slice(0, MAX_HINTS);

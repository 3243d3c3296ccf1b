import { continuesSequence, RUN_LENGTH } from '../../../engine/cards.js';
import { memoize } from '../../../engine/memoize.js';
import { runsToWin } from '../../../engine/rules.js';
import type { Position } from '../../../engine/types.js';

/** The graph of a game, in a box that is one unit wide for each action and one unit high. */
export interface Plot {
  /** The points of an SVG polyline. */
  curve: string;
  /** How many actions stood once each deal was made, and once each run was finished. */
  deals: number[];
  runs: number[];
  /** For each position, how far down the box its point is. */
  depths: number[];
}

/** The curve starts this far up the box, so that a verdict's colour shows from the first move. */
const FLOOR = 0.14;

/** Counts what a win still needs: the cards to turn, and those to join to their suit. */
function workLeft(position: Position): number {
  const { columns, runs } = position;
  let left = (runsToWin(position) - runs.length) * (RUN_LENGTH - 1);
  for (const { cards, down } of columns) {
    left += down - cards.filter((card, index) => index > down && continuesSequence(cards[index - 1], card)).length;
  }
  return left;
}

export const plotOf = memoize((positions: readonly Position[]): Plot => {
  const work = positions.map(workLeft);
  const [least, most] = [Math.min(...work), Math.max(...work)];
  // A game that got nowhere stays flat, and any other fills most of the box.
  const range = Math.max(1.15 * (most - least), most / 3, 1);
  const depths = work.map((left) => (1 - FLOOR) * (1 - (most - left) / range));
  const changesOf = (count: (position: Position) => number): number[] =>
    positions.flatMap((position, at) => (at && count(position) !== count(positions[at - 1]) ? [at] : []));
  return {
    curve: depths.map((depth, at) => `${at},${depth.toFixed(3)}`).join(' '),
    deals: changesOf(({ stock }) => stock.length),
    runs: changesOf(({ runs }) => runs.length),
    depths,
  };
});

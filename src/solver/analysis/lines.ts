import { play } from '../../engine/rules.js';
import type { Action, Position } from '../../engine/types.js';

const countUnseen = ({ columns, stock }: Position): number =>
  columns.reduce((sum, { down }) => sum + down, stock.length);

/** Whether a card was turned or dealt between two positions. A line ends there, since the rest depends on that card. */
export const showsCard = (before: Position, after: Position): boolean => countUnseen(after) < countUnseen(before);

export function positionAfter(position: Position, action: Action): Position {
  const played = play(position, action);
  if (!played.ok) throw new Error(`An action was refused (${played.reason})`);
  return played.position;
}

/** Some actions, with the position that they start from and the one after each. */
export interface PlayedLine {
  actions: Action[];
  positions: Position[];
}

/** Plays the actions up to the first that shows a card. */
export function playLine(start: Position, actions: readonly Action[]): PlayedLine {
  const positions = [start];
  for (const [index, action] of actions.entries()) {
    if (showsCard(start, positions[index])) break;
    positions.push(positionAfter(positions[index], action));
  }
  return { actions: actions.slice(0, positions.length - 1), positions };
}

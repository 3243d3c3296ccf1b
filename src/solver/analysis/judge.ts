import { isWon } from '../../engine/rules.js';
import type { Action, Position } from '../../engine/types.js';
import { firstLine } from '../hints/hinted-lines.js';
import { encodeVisible } from '../search/encode.js';
import type { Work } from '../search/work.js';
import { quickChance } from './chance.js';
import { playLine, positionAfter, showsCard, type PlayedLine } from './lines.js';
import { shuffled, unseenCards, withUnseen } from './reshuffle.js';

export interface Look {
  reshuffles: number;
  /** Each reshuffle gets this share of the search that a hint gets. */
  care: number;
}

/** Every choice gets a glance. The largest of many rough costs is too large, so those few get a close look. */
export const GLANCE: Look = { reshuffles: 8, care: 0.1 };
export const CLOSE_LOOK: Look = { reshuffles: 52, care: 0.2 };

/** Plays some actions after a history, and then the first hint, until a card is shown or there is no hint. */
export function* finishLine(history: readonly Position[], begun: readonly Action[] = []): Work<PlayedLine> {
  const earlier = history.slice(0, -1);
  const { actions, positions } = playLine(history[earlier.length], begun);
  while (!showsCard(positions[0], positions[actions.length])) {
    const action = firstLine([...earlier, ...positions])?.steps[0].action;
    if (!action) break;
    positions.push(positionAfter(positions[actions.length], action));
    actions.push(action);
    yield;
  }
  return { actions, positions };
}

/** Gives the mean chance after a finished line, over the cards that it might show. */
export function* judgeLine({ actions, positions }: PlayedLine, { reshuffles, care }: Look): Work<number> {
  const end = positions[actions.length];
  // A finished line that shows no card has won, or has left the hints nothing to play.
  if (!showsCard(positions[0], end)) return Number(isWon(end));
  const action = actions[actions.length - 1];
  const before = positions[actions.length - 1];
  const unseen = unseenCards(before);
  // Many reshuffles turn the same card.
  const chances = new Map<string, number>();
  let total = 0;
  for (let index = 0; index < reshuffles; index++) {
    const after = positionAfter(withUnseen(before, action, shuffled(unseen, index, reshuffles)), action);
    const table = encodeVisible(after).columns.join('|');
    const chance = chances.get(table) ?? quickChance(after, care);
    chances.set(table, chance);
    total += chance;
    yield;
  }
  return total / reshuffles;
}

/** Puts the chance that a line leaves on the scale of the graph, where the better line leaves `before`. */
export function* chanceAfter(line: PlayedLine, better: PlayedLine, before: number, look: Look): Work<number> {
  const best = yield* judgeLine(better, look);
  const own = yield* judgeLine(line, look);
  const isDeadEnd = !own && (best > 0 || !showsCard(line.positions[0], line.positions[line.actions.length]));
  if (isDeadEnd) return 0;
  const left = before - (best - own);
  // A line with any chance at all must not look like a dead end.
  return left > 0 ? Math.min(1, left) : before * (own / best);
}

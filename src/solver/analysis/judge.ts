import { encodeVisible } from '../search/encode.js';
import type { Work } from '../search/work.js';
import { quickChance } from './chance.js';
import { positionAfter, type PlayedLine } from './lines.js';
import { shuffled, unseenCards, withUnseen } from './reshuffle.js';

export interface Look {
  reshuffles: number;
  /** Each reshuffle gets this share of the search that a hint gets. */
  care: number;
}

/** Every choice gets a glance. The largest of many rough costs is too large, so those few get a close look. */
export const GLANCE: Look = { reshuffles: 8, care: 0.1 };
export const CLOSE_LOOK: Look = { reshuffles: 52, care: 0.2 };

/** Gives the mean chance after a line, over the cards that it might show. */
export function* judgeLine({ actions, positions }: PlayedLine, { reshuffles, care }: Look): Work<number> {
  const action = actions.at(-1);
  if (!action) return quickChance(positions[0], care);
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

import { isDay } from '../deals/days.js';
import { demand, isWhole } from '../engine/checks.js';
import { parseRecord, replay } from '../engine/record.js';
import type { GameRecord, Position } from '../engine/types.js';
import { parseLogText } from './log-text.js';
import type { Stored } from './store.js';

/** A game as it is stored. */
export interface Save extends Omit<GameRecord, 'actions' | 'seconds'> {
  ms: number;
  day?: string;
  /** This orders saves for eviction. It is 0 for a game with no action yet, which goes first. */
  playedAt: number;
  /** How many actions of the log stand. */
  cursor: number;
  /** Every action, undone ones included. */
  log: string;
}

/** A save that has been checked and replayed. */
export interface CheckedSave {
  /** Its actions are the whole log. */
  record: GameRecord;
  /** The opening position, and the one after each action of the log. */
  positions: Position[];
  cursor: number;
  ms: number;
  day?: string;
}

/** Throws if the save is damaged. */
export function parseSave(data: Stored): CheckedSave {
  const { log, cursor, ms, day } = data;
  demand(typeof log === 'string' && isWhole(cursor) && isWhole(ms), 'save');
  const actions = parseLogText(log);
  demand(cursor <= actions.length && (day === undefined || isDay(day)), 'save');
  // A player may go on past the limit of a record, and must not lose the game for it.
  const record = parseRecord({ ...data, actions, seconds: 0 }, Infinity);
  return { record, positions: replay(record, record.actions), cursor, ms, day };
}

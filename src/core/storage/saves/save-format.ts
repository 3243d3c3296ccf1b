import { DIFFICULTIES } from '../../deals/difficulty.js';
import type { DealLabels } from '../../deals/deal.js';
import { isDay } from '../../deals/days.js';
import { demand, isWhole } from '../../../engine/checks.js';
import { parseRecord, replay } from '../../../engine/record.js';
import { status } from '../../../engine/rules.js';
import type { GameRecord, Position } from '../../../engine/types.js';
import { VARIANTS } from '../../../engine/variants.js';
import type { Format, Stored } from '../format.js';
import { parseLogText } from './log-text.js';

/** A game is 'new' until its first action, and then 'open' until it is won or given up. */
const SAVE_STATUSES = ['new', 'open', 'won', 'abandoned'] as const;
export type SaveStatus = (typeof SAVE_STATUSES)[number];

/** A game as it is stored. */
export interface Save extends Omit<GameRecord, 'v' | 'actions' | 'seconds'>, DealLabels {
  status: SaveStatus;
  ms: number;
  /** This is in milliseconds since 1970. */
  savedAt: number;
  /** How many actions of the log stand. */
  cursor: number;
  /** Every action, undone ones included. */
  log: string;
  /** The places in the log of the actions that go on with the route of the one before. */
  joined?: readonly number[];
  /** Show me made the winning move. */
  shown?: true;
}

/** A save that has been replayed. */
export interface ReplayedSave {
  /** Its actions are the whole log. */
  record: GameRecord;
  /** The opening position, and the one after each action of the log. */
  positions: Position[];
  cursor: number;
  ms: number;
  labels: DealLabels;
  shown?: true;
  joined?: readonly number[];
}

/** A player may go on past the limit of a record, and must not lose the game for it. */
const recordWith = (save: object, log: string): GameRecord =>
  parseRecord({ ...save, v: 1, actions: parseLogText(log), seconds: 0 }, Infinity);

/** The record of the actions that stand. Throws if the save is damaged. */
export function recordOfSave(save: Save): GameRecord {
  const record = recordWith(save, save.log);
  return { ...record, actions: record.actions.slice(0, save.cursor), seconds: Math.floor(save.ms / 1000) };
}

/** Throws if the save is damaged. */
export function replaySave(save: Save): ReplayedSave {
  const { cursor, ms, day, dealtOn, difficulty, kept, practice } = save;
  const record = recordWith(save, save.log);
  demand(cursor <= record.actions.length, 'save');
  const labels = { day, dealtOn, difficulty, kept, practice };
  return {
    record,
    positions: replay(record, record.actions),
    cursor,
    ms,
    labels,
    joined: save.joined,
    shown: save.shown,
  };
}

/** This grows with every action, undo, hint and verdict, so of two saves of one game the later has more. */
export const progressOf = ({ cursor, undos, hints, assisted, status }: Save): number =>
  cursor + 2 * undos + hints + Number(assisted) + Number(status === 'abandoned');

/** Version 1 kept a game under the page's attributes: `game:VARIANT:SUITS:DEAL:PLACE:ID`. */
function fromVersion1({ playedAt, ...data }: Stored, key: string): Stored {
  const { record, positions, cursor } = replaySave(data as unknown as Save);
  const unfinished = record.actions.length + record.undos > 0 ? 'open' : 'new';
  return {
    ...data,
    status: status(positions[cursor]) === 'won' ? 'won' : unfinished,
    savedAt: playedAt,
    dealtOn: data.day,
    kept: data.day !== undefined || key.split(':')[3] === String(record.seed),
  };
}

const isOfLaterVariant = ({ variant }: Stored): boolean =>
  typeof variant === 'string' && !(VARIANTS as string[]).includes(variant);

/** It reads nothing from the save of a variant that this release does not know, which then stays where it is. */
export const SAVE: Format<Save | undefined> = {
  migrations: [(data, key) => (isOfLaterVariant(data) ? data : fromVersion1(data, key))],
  parse(data) {
    if (isOfLaterVariant(data)) return undefined;
    const { log, joined, cursor, ms, savedAt, day, dealtOn, difficulty } = data as unknown as Save;
    demand(typeof log === 'string' && [cursor, ms, savedAt].every(isWhole), 'save');
    demand(joined === undefined || joined.every((at) => isWhole(at) && at > 0), 'save routes');
    demand(SAVE_STATUSES.includes(data.status as SaveStatus), 'save status');
    demand(
      [day, dealtOn].every((date) => date === undefined || isDay(date)),
      'save day',
    );
    demand(difficulty === undefined || DIFFICULTIES.includes(difficulty), 'save difficulty');
    // The log is checked when the game is opened, so that a list of many games stays quick.
    recordWith(data, '');
    return data as unknown as Save;
  },
};

import { demand, isWhole } from '../engine/checks.js';
import { parseRecord } from '../engine/record.js';
import type { Action } from '../engine/types.js';
import { isDay } from './days.js';
import { Game } from './game.js';
import type { Stored } from './store.js';

// The log is written on every action, so it is kept short: "-" is a deal, and "38b" moves 11 cards from 3 to 8.
const encode = (action: Action): string =>
  action === 'deal' ? '-' : `${action.from}${action.to}${action.count.toString(16)}`;

const decode = (code: string): Action =>
  code === '-' ? 'deal' : { from: Number(code[0]), to: Number(code[1]), count: parseInt(code[2], 16) };

/** `playedAt` orders saves for eviction. A game with no action yet goes first. */
export function makeSave(game: Game): Stored {
  return {
    ...game.header,
    seconds: undefined,
    ms: Math.floor(game.clock.ms),
    day: game.day,
    playedAt: game.begun ? Date.now() : 0,
    cursor: game.moves,
    log: game.log.map(encode).join(''),
  };
}

/** Throws if the save is damaged. */
export function parseSave(data: Stored): Game {
  const { log, cursor, ms, day } = data;
  demand(typeof log === 'string' && isWhole(cursor) && isWhole(ms), 'save');
  const actions = (log.match(/-|.{1,3}/gs) ?? []).map(decode);
  demand(cursor <= actions.length && (day === undefined || isDay(day)), 'save');
  // A player may go on past the limit of a record, and must not lose the game for it.
  const game = new Game(parseRecord({ ...data, actions, seconds: 0 }, Infinity), cursor, ms);
  game.day = day;
  return game;
}

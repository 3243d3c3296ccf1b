import { demand, isWhole } from '../engine/checks.js';
import { parseRecord } from '../engine/record.js';
import { isDay } from './days.js';
import { Game } from './game.js';
import { parseLogText } from './log-text.js';
import type { Stored } from './store.js';

/** `playedAt` orders saves for eviction. A game with no action yet goes first. */
export function makeSave(game: Game): Stored {
  return {
    ...game.header,
    seconds: undefined,
    ms: Math.floor(game.clock.ms),
    day: game.day,
    playedAt: game.begun ? Date.now() : 0,
    cursor: game.moves,
    log: game.logText,
  };
}

/** Throws if the save is damaged. */
export function parseSave(data: Stored): Game {
  const { log, cursor, ms, day } = data;
  demand(typeof log === 'string' && isWhole(cursor) && isWhole(ms), 'save');
  const actions = parseLogText(log);
  demand(cursor <= actions.length && (day === undefined || isDay(day)), 'save');
  // A player may go on past the limit of a record, and must not lose the game for it.
  const game = new Game(parseRecord({ ...data, actions, seconds: 0 }, Infinity), cursor, ms);
  game.day = day;
  return game;
}

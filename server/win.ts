import { expect } from '../src/engine/checks.js';
import { verify, type GameRecord } from '../src/engine/index.js';
import { parseRecord } from '../src/engine/record.js';
import { scoreParts } from '../src/engine/score.js';
import { takesWins } from '../src/shared/leaderboard-client/open-days.js';
import { gradesOf } from './contest-days.js';
import { orMalformed, refuse } from './errors.js';
import { readDay } from './filter.js';
import { isTooFast } from './flags.js';
import type { NamedSender } from './identity.js';
import { demandPlainText } from './name.js';
import type { Win } from './types.js';

function parsePost(post: Record<string, unknown>): { record: GameRecord; day?: string; repeat: boolean } {
  const record = parseRecord(post.record);
  demandPlainText('record id', record.id);
  const repeat = post.repeat ?? false;
  expect(typeof repeat === 'boolean', 'repeat', 'true or false', repeat);
  return { record, repeat, day: post.day == null || post.day === '' ? undefined : readDay('day', post.day) };
}

/** The win that a post holds. A post of the wrong shape gets 400; a well-formed one that doesn't count gets 422. */
export function readWin(post: Record<string, unknown>, board: string, sender: NamedSender): Win {
  const { record, repeat, day } = orMalformed(() => parsePost(post));
  const { id, variant, suits, seed, actions, seconds, undos, hints } = record;
  if (variant === null || suits === null || seed === null) {
    refuse(422, 'record: only numbered deals count, not custom layouts');
  }
  if (record.assisted) refuse(422, 'record: a game assisted by the solver does not count');

  const replayed = verify(record);
  if (!replayed.ok) refuse(422, replayed.message);
  if (replayed.status !== 'won') refuse(422, 'record: the game is not won after its last action');
  const { moves, runs } = replayed;
  const unearned = isTooFast({ moves, seconds }) ? scoreParts({ moves, runs, seconds, won: true }).speed : 0;
  const deal = { variant, suits, seed };
  const grades = day && takesWins(day) ? gradesOf(deal, day) : 0;
  const result = { score: replayed.score - unearned, moves, seconds, undos, hints, repeat };
  return { recordId: id, board, sender, ...deal, actions, ...result, day: day && grades ? day : null, grades };
}

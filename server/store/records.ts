// How a win's record is stored.
import { createHash } from 'node:crypto';
import type { Action, GameRecord } from '../../src/engine/index.js';
import type { Win } from '../types.js';
import type { WinRow } from './list-queries.js';

/** An id is unique on its board. No id holds a tab, so a key of one board is never that of another. */
export const keyOf = ({ board, recordId }: Win): string => (board ? `${board}\t${recordId}` : recordId);

const pack = (action: Action): string => (action === 'deal' ? action : `${action.from},${action.to},${action.count}`);

function unpack(word: string): Action {
  const [from, to, count] = word.split(',').map(Number);
  return word === 'deal' ? word : { from, to, count };
}

/** Two wins have one digest if they made the same moves on the same deal. */
export function packMoves({ variant, suits, seed, actions }: Win): { actions: string; digest: string } {
  const packed = actions.map(pack).join(' ');
  const digest = createHash('sha256').update(`${variant} ${suits} ${seed} ${packed}`).digest('base64url').slice(0, 22);
  return { actions: packed, digest };
}

export function recordOf(win: WinRow, packed: string): GameRecord {
  const { record_id: key, variant, suits, seed, seconds } = win;
  const counts = { seconds, undos: win.undos ?? 0, hints: win.hints ?? 0, assisted: false };
  const id = key.slice(key.indexOf('\t') + 1);
  return { v: 1, id, variant, suits, seed, actions: packed.split(' ').map(unpack), ...counts };
}

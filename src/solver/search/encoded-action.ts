// The search encodes an action as one small number, with four bits each for `from`, `to` and `count`.
import type { Action } from '../../engine/types.js';

/** No move is encoded as this, because a move takes at least one card. */
export const DEAL = 0;

export const encodeMove = (from: number, to: number, count: number): number => from | (to << 4) | (count << 8);

export const fromOf = (move: number): number => move & 15;
export const toOf = (move: number): number => (move >> 4) & 15;
export const countOf = (move: number): number => move >> 8;

export const decodeAction = (action: number): Action =>
  action === DEAL ? 'deal' : { from: fromOf(action), to: toOf(action), count: countOf(action) };

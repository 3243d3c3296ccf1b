import type { Action } from '../engine/types.js';

// The log is saved on every action, so it is kept short: "-" is a deal, and "38b" moves 11 cards from 3 to 8.
const encode = (action: Action): string =>
  action === 'deal' ? '-' : `${action.from}${action.to}${action.count.toString(16)}`;

const decode = (code: string): Action =>
  code === '-' ? 'deal' : { from: Number(code[0]), to: Number(code[1]), count: parseInt(code[2], 16) };

export const makeLogText = (actions: Action[]): string => actions.map(encode).join('');

/** This checks nothing, since a replay finds any damage. */
export const parseLogText = (text: string): Action[] => (text.match(/-|.{1,3}/gs) ?? []).map(decode);

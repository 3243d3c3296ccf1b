import type { Action } from '../../../engine/types.js';

// The log is saved on every action, so it is kept short. "-" is a deal, "38b" moves 11 cards from column 3 to column 8,
// and "38(16)" moves 16.
function encode(action: Action): string {
  if (action === 'deal') return '-';
  const { from, to, count } = action;
  return `${from}${to}${count < 16 ? count.toString(16) : `(${count})`}`;
}

function decode(code: string): Action {
  if (code === '-') return 'deal';
  const count = code[2] === '(' ? Number(code.slice(3, -1)) : parseInt(code[2], 16);
  return { from: Number(code[0]), to: Number(code[1]), count };
}

export const makeLogText = (actions: Action[]): string => actions.map(encode).join('');

/** This checks nothing, since a replay finds any damage. */
export const parseLogText = (text: string): Action[] => (text.match(/-|..\(\d+\)|.{1,3}/gs) ?? []).map(decode);

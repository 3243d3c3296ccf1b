import { readFileSync } from 'node:fs';

const read = (name) => readFileSync(new URL(`../cases/${name}`, import.meta.url), 'utf8');

export const DEALS = JSON.parse(read('deals.json'));
export const RULES = JSON.parse(read('rules.json'));
/** Wins of Spiderette's daily deals from Sunday 1 to Tuesday 3 March 2026. */
export const DAILY_WINS = read('daily-wins.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
export { WINS } from '../../data/wins.js';

/** A valid record of a deal and its actions, with any fields changed. */
export function recordOf({ variant = null, suits = null, seed = null, layout, actions = [] }, changes) {
  const origin = { variant, suits, seed, ...(layout && { layout }) };
  return { v: 1, id: 'test', ...origin, actions, seconds: 300, undos: 0, hints: 0, assisted: false, ...changes };
}

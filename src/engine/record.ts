import { demand, expect, isObject, isWhole } from './checks.js';
import { deal, type DealOptions } from './deal.js';
import { parseLayout, toLayout } from './layout.js';
import { play, readAction } from './rules.js';
import { DEAL_NUMBERS } from './seed.js';
import type { Action, GameRecord, Layout, Origin, Position, Suits, Variant } from './types.js';
import { SUIT_COUNTS, VARIANTS } from './variants.js';

export const MAX_ACTIONS = 20_000;

function readOrigin({ variant, suits, seed, layout }: Record<string, unknown>): Origin {
  if (layout !== undefined && layout !== null) {
    demand((variant ?? suits ?? seed ?? null) === null, 'record: with a layout, variant, suits and seed must be null');
    return { variant: null, suits: null, seed: null, layout: toLayout(parseLayout(layout as Layout)) };
  }
  expect(VARIANTS.includes(variant as Variant), 'record variant', `one of ${VARIANTS.join(', ')}`, variant);
  expect(SUIT_COUNTS.includes(suits as Suits), 'record suits', 'one of 1, 2, 4', suits);
  expect(isWhole(seed) && seed < DEAL_NUMBERS, 'record seed', 'a whole number below 2^31', seed);
  return { variant: variant as Variant, suits: suits as Suits, seed };
}

/** A checked copy of a record, not yet replayed. Throws an error that names the field at fault. */
export function parseRecord(value: unknown, maxActions = MAX_ACTIONS): GameRecord {
  expect(isObject(value), 'record', 'an object', value);
  const { v, id, actions, assisted } = value;
  expect(v === 1, 'record v', 'format version 1', v);
  expect(typeof id === 'string' && id && id.length <= 200, 'record id', 'text of 1 to 200 characters', id);
  expect(Array.isArray(actions), 'record actions', 'a list', actions);
  expect(actions.length <= maxActions, 'record actions', 'at most 20,000', actions.length);
  expect(typeof assisted === 'boolean', 'record assisted', 'true or false', assisted);
  const [seconds, undos, hints] = ['seconds', 'undos', 'hints'].map((name) => {
    const count = value[name];
    expect(isWhole(count), `record ${name}`, 'a whole number from 0', count);
    return count;
  });
  const checked = Array.from(actions, (item, index) => {
    const action = readAction(item);
    expect(action, `record action ${index}`, '"deal" or { from, to, count }', item);
    return action;
  });
  return { v, id, ...readOrigin(value), actions: checked, seconds, undos, hints, assisted };
}

/** The opening position, and the one after each action. Throws at the first action that is refused. */
export function replay(origin: Origin, actions: readonly Action[]): Position[] {
  const line = [origin.layout ? parseLayout(origin.layout) : deal(origin as DealOptions)];
  actions.forEach((action, index) => {
    const played = play(line[index], action);
    if (!played.ok) throw new Error(`record action ${index}: refused (${played.reason})`);
    line.push(played.position);
  });
  return line;
}

/**
 * A number that grows with every action, undo, hint and verdict of an attempt, so of two records with one `id` the later
 * has more. An undo counts twice, since it also takes an action away.
 */
export const progress = ({ actions, undos, hints, assisted }: GameRecord): number =>
  actions.length + 2 * undos + hints + Number(assisted);

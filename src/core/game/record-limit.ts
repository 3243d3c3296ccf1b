import { toLayout } from '../../engine/layout.js';
import { MAX_ACTIONS } from '../../engine/record.js';
import type { Action, Position } from '../../engine/types.js';

/**
 * Fits a line into a record. Past the limit it leaves out the earliest detours, which came back to a position that the
 * game had been in, so the rest still leads to the same table. `positions[n]` is the position before `actions[n]`.
 */
export function withinRecordLimit(actions: Action[], positions: readonly Position[]): Action[] {
  if (actions.length <= MAX_ACTIONS) return actions;
  const kept: Action[] = [];
  const tables: string[] = [];
  const lengthAt = new Map<string, number>();
  for (let at = 0; at < actions.length; at++) {
    const table = JSON.stringify(toLayout(positions[at]));
    const length = lengthAt.get(table);
    if (length !== undefined) {
      for (const dropped of tables.splice(length)) lengthAt.delete(dropped);
      kept.length = length;
    }
    if (kept.length + actions.length - at <= MAX_ACTIONS) return [...kept, ...actions.slice(at)];
    lengthAt.set(table, kept.length);
    tables.push(table);
    kept.push(actions[at]);
  }
  // A line that never repeats itself has to end early.
  return kept.slice(0, MAX_ACTIONS);
}

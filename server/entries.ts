// What the public and a moderator are shown of the stored rows.
import { isTooFast, looksObscene } from './flags.js';
import { foldName } from './name.js';
import type { PlayerRow, TotalRow, WinRow } from './store/list-queries.js';
import type { AdminEntry, AdminTotal, Entry, Flag, Moderated, Total } from './types.js';

/** It would turn the letters round, so that a name reads as one that was never checked. */
const RIGHT_TO_LEFT_OVERRIDE = '\u202e';

/** An earlier release may have stored a name that is blank. */
export function shownName({ given_name: given, latest_name: latest, public_id: id }: PlayerRow): string {
  const own = latest?.replaceAll(RIGHT_TO_LEFT_OVERRIDE, '');
  return given ?? (own && foldName(own) && !looksObscene(own) ? own : `Player ${id.slice(1, 5)}`);
}

export function entryOf(row: WinRow): Omit<Entry, 'rank'> {
  const { score, moves, seconds, undos, hints, variant, suits, seed, date } = row;
  const result = { score, moves, seconds, undos, hints, variant, suits, seed, date };
  return { player: row.public_id, name: shownName(row), ...result, ...(row.repeated ? { repeat: true } : {}) };
}

export function totalOf(row: TotalRow): Omit<Total, 'rank'> {
  return { player: row.public_id, name: shownName(row), days: row.days, score: row.score };
}

/** A name is no longer flagged once a moderator has set one. */
function moderated(row: PlayerRow, name: string, flags: Flag[] = []): Moderated & { name: string } {
  const isFlagged = row.given_name === null && looksObscene(name);
  const { sub, banned } = row;
  return { name, shownName: shownName(row), sub, banned: banned === 1, flags: isFlagged ? [...flags, 'name'] : flags };
}

export function adminEntryOf(row: WinRow, copies: ReadonlySet<number>): Omit<AdminEntry, 'rank'> {
  const { id, board, day } = row;
  const flags: Flag[] = [];
  if (isTooFast(row)) flags.push('too-fast');
  if (copies.has(id)) flags.push('same-moves');
  return { id, ...entryOf(row), board, day, ...moderated(row, row.name, flags) };
}

export const adminTotalOf = (row: TotalRow): Omit<AdminTotal, 'rank'> => ({
  ...totalOf(row),
  ...moderated(row, row.latest_name ?? ''),
});

export const ranked = <T>(entries: T[], offset = 0): (T & { rank: number })[] =>
  entries.map((entry, index) => ({ rank: offset + index + 1, ...entry }));

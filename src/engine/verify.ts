import { parseRecord, replay } from './record.js';
import { status } from './rules.js';
import { score } from './score.js';
import type { Verified } from './types.js';

function faultOf(error: unknown): string {
  try {
    if (error instanceof Error) return error.message;
  } catch {
    // A record's getter can throw anything, even a value that throws when looked at.
  }
  return 'record: could not be read';
}

/** Replays any value as a record and works out its result. Never throws. */
export function verify(value: unknown): Verified {
  try {
    const record = parseRecord(value);
    const moves = record.actions.length;
    const end = replay(record, record.actions)[moves];
    const outcome = status(end);
    const runs = end.runs.length;
    const points = score({ moves, runs, seconds: record.seconds, won: outcome === 'won' });
    return { ok: true, status: outcome, score: points, moves, runs };
  } catch (error) {
    return { ok: false, message: faultOf(error) };
  }
}

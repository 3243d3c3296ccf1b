import { expect } from '../engine/checks.js';
import { parseRecord } from '../engine/record.js';
import { verify } from '../engine/verify.js';
import type { GameRecord } from '../engine/types.js';

/** Gives a checked copy of a record, or throws the message that `verify` gives. */
export function readRecord(record: GameRecord): GameRecord {
  const verified = verify(record);
  if (!verified.ok) throw new Error(verified.message);
  return parseRecord(record);
}

export function expectListener(onProgress: unknown): void {
  expect(!onProgress || typeof onProgress === 'function', 'onProgress', 'a function', onProgress);
}

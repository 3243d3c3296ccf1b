import { isObject } from '../engine/checks.js';
import { parseResults, ResultsError, type Result } from './results.js';
import { FORMAT_VERSION, isNewer } from './store.js';

const FILE_FORMAT = 'spider-solitaire-statistics';

export const makeResultsFile = (results: readonly Result[]): string =>
  JSON.stringify({ format: FILE_FORMAT, v: FORMAT_VERSION, results }, null, 1);

export function parseResultsFile(bytes: Uint8Array): Result[] {
  let data: unknown;
  try {
    // Windows programs save as UTF-16, with a byte order mark. Any other encoding would garble the names.
    const encoding = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0]] ?? 'utf-8';
    data = JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    throw new ResultsError('notJson');
  }
  if (!isObject(data) || data.format !== FILE_FORMAT) throw new ResultsError('notStatistics');
  if (data.v !== FORMAT_VERSION) throw new ResultsError(isNewer(data) ? 'newerFile' : 'notStatistics');
  return parseResults(data);
}

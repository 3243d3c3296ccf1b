import { isObject } from '../../../engine/checks.js';
import { VARIANTS } from '../../../engine/variants.js';
import { isNewer, parseAs, withVersion, type Format } from '../format.js';
import { badFieldOf, readResult, type Result, type ResultList } from './results.js';

const FILE_FORMAT = 'spider-solitaire-statistics';

/** This is well above what `localStorage` could hold. */
export const MAX_GAMES = 100_000;

/** What an exported file holds. */
export interface ExportedStats {
  format: typeof FILE_FORMAT;
  v: number;
  results: Result[];
}

/** Why statistics were not imported. A dialog that shows these has them translated under the same keys. */
export const IMPORT_FAULTS = {
  notStatistics: 'the file does not hold Spider statistics.',
  newerFile: 'the file is from a newer version.',
  badEntry: 'game {n} has a bad “{field}”.',
  tooLarge: 'the file is too large: the limit is 30 MB and 100,000 games.',
  noRoom: 'this browser’s storage has no room for it, or is switched off.',
};

export class ImportError extends Error {
  constructor(
    readonly fault: keyof typeof IMPORT_FAULTS,
    readonly place?: { n: number; field: string },
  ) {
    super(
      IMPORT_FAULTS[fault].replace('{n}', `${place?.n.toLocaleString('en')}`).replace('{field}', `${place?.field}`),
    );
  }
}

/** A later release may add a variant, whose games are kept for it. */
const isOfLaterVariant = (entry: unknown): boolean =>
  isObject(entry) &&
  typeof entry.variant === 'string' &&
  !badFieldOf({ ...entry, variant: VARIANTS[0] }) &&
  Object.values(entry).every((value) => Object(value) !== value);

const RESULTS_FILE: Format<ResultList> = {
  migrations: [],
  parse({ results: entries }) {
    if (!Array.isArray(entries)) throw new ImportError('notStatistics');
    if (entries.length > MAX_GAMES) throw new ImportError('tooLarge');
    const results: Result[] = [];
    const unknown: unknown[] = [];
    for (const [at, entry] of entries.entries()) {
      const result = readResult(entry);
      if (result) results.push(result);
      else if (isOfLaterVariant(entry)) unknown.push({ ...entry });
      else throw new ImportError('badEntry', { n: at + 1, field: String(badFieldOf(entry)) });
    }
    return { results, unknown };
  },
};

/** The copy goes through JSON, so that it is just what a file would give. */
export function makeExport({ results, unknown }: ResultList): ExportedStats {
  const data = withVersion(RESULTS_FILE, { format: FILE_FORMAT, results: [...results, ...unknown] });
  return JSON.parse(JSON.stringify(data)) as ExportedStats;
}

/** Throws an ImportError on any fault. */
export function parseExport(data: unknown): ResultList {
  if (!isObject(data) || data.format !== FILE_FORMAT) throw new ImportError('notStatistics');
  if (isNewer(RESULTS_FILE, data)) throw new ImportError('newerFile');
  try {
    return parseAs(RESULTS_FILE, data);
  } catch (error) {
    throw error instanceof ImportError ? error : new ImportError('notStatistics');
  }
}

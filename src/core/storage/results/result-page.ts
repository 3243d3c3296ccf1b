import { dayNumber, dayOfNumber } from '../../deals/days.js';
import { demand, isWhole } from '../../../engine/checks.js';
import { VARIANTS } from '../../../engine/variants.js';
import { withVersion, type Format, type Stored } from '../format.js';
import { makeNumberText, parseNumberText } from './number-text.js';
import { HISTORIES, OUTCOMES, readResult, type Result, type ResultList } from './results.js';

/** Some results, as one stored value holds them. */
export interface ResultPage extends ResultList {
  /** This counts the resets. Only the pages of the highest epoch stand. */
  epoch: number;
}

const NUMBERS_IN_ROW = 13;

/** A sign after the numbers stands for `before`. Earlier releases stop reading there, and take the row as it is. */
const HISTORY_SIGNS = '!+*';

/** An unranked win is packed as one more outcome, so that earlier releases keep its row unread. */
const UNRANKED_WIN = OUTCOMES.length;

/** A row holds 0 for a field that is missing, and one more than the value otherwise. */
const packOptional = (value: number | undefined): number => (value === undefined ? 0 : value + 1);
const unpackOptional = (number: number): number | undefined => (number ? number - 1 : undefined);

function makeRow(result: Result, names: readonly string[]): string {
  const { id, outcome, variant, suits, at, seed, score, moves, seconds, undos, hints, day, late, name } = result;
  const code = outcome === 'won' && result.unranked ? UNRANKED_WIN : OUTCOMES.indexOf(outcome);
  const always = [code, VARIANTS.indexOf(variant), suits, at, seed, score, moves, seconds];
  const optional = [undos, hints, day ? dayNumber(day) : undefined, name === undefined ? name : names.indexOf(name)];
  const sign = result.before ? HISTORY_SIGNS[HISTORIES.indexOf(result.before)] : '';
  return `${makeNumberText([...always, ...optional.map(packOptional), late ? 1 : 0])}${sign}:${id}`;
}

function parseRow(row: string, names: readonly unknown[]): Result | undefined {
  const numbers = parseNumberText(row);
  if (numbers.length !== NUMBERS_IN_ROW) return undefined;
  const [outcome, variant, suits, at, seed, score, moves, seconds, ...rest] = numbers;
  const [undos, hints, day, name] = rest.map(unpackOptional);
  const colon = row.indexOf(':');
  return readResult({
    ...{ id: row.slice(colon + 1), variant: VARIANTS[variant] },
    ...(outcome === UNRANKED_WIN ? { outcome: 'won', unranked: true } : { outcome: OUTCOMES[outcome] }),
    ...{ suits, at, seed, score, moves, seconds, undos, hints },
    before: HISTORIES[HISTORY_SIGNS.indexOf(row[colon - 1])],
    day: day === undefined ? day : dayOfNumber(day),
    name: name === undefined ? name : names[name],
    late: rest.at(-1) ? true : undefined,
  });
}

export const RESULT_PAGE: Format<ResultPage> = {
  // Version 1 had an object for each result, which a row may still be.
  migrations: [({ epoch, names = [], results }) => ({ epoch, names, rows: results })],
  parse({ epoch, names, rows }) {
    demand(isWhole(epoch) && Array.isArray(names) && Array.isArray(rows), 'results');
    const read = rows.map((row: unknown) => (typeof row === 'string' ? parseRow(row, names) : readResult(row)));
    return { epoch, results: read.filter((result) => !!result), unknown: rows.filter((_, at) => !read[at]) };
  },
};

export function makeResultPage({ epoch, results, unknown }: ResultPage): Stored {
  const names = [...new Set(results.flatMap(({ name }) => name ?? []))];
  const rows = results.map((result) => makeRow(result, names));
  return withVersion(RESULT_PAGE, { epoch, names, rows: [...rows, ...unknown] });
}

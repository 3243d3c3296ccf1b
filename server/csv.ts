import { setImmediate as nextTurn } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import { totalOf } from './entries.js';
import type { TotalRow } from './store/list-queries.js';

const COLUMNS = ['rank', 'name', 'days', 'score', 'player', 'sub'];
const ROWS_PER_TURN = 200;

/** A spreadsheet would show these as another number or as a date. It keeps a short whole number as it is. */
const ALTERED = /^(?![1-9]\d{0,10}$)\d[\d\s.,:/%eE+-]*$/;
/** Where the comma is the decimal point, a spreadsheet starts a new cell at a semicolon. */
const INNER_FORMULA = /;(?=[\s"]*[=+\-@])/g;

const asText = (text: string): string => (ALTERED.test(text) ? `'${text}` : text.replace(INNER_FORMULA, ";'"));

const OPTIONS = { columns: COLUMNS, escape_formulas: true, record_delimiter: 'windows' } as const;

/** The byte order mark tells Excel that the file is UTF-8. */
export async function standingsCsv(totals: TotalRow[]): Promise<string> {
  let csv = stringify([], { ...OPTIONS, bom: true, header: true });
  for (let start = 0; start < totals.length; start += ROWS_PER_TURN) {
    const rows = totals.slice(start, start + ROWS_PER_TURN).map((row, index) => {
      const total = totalOf(row);
      return { ...total, rank: start + index + 1, name: asText(total.name), sub: asText(row.sub ?? '') };
    });
    csv += stringify(rows, OPTIONS);
    // Checking every name of a large contest takes seconds, in which posts must go on.
    await nextTurn();
  }
  return csv;
}

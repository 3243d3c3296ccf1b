import type { App } from '../../controllers/app.js';
import type { Phrase } from '../../controllers/notices.js';
import { today } from '../../game/days.js';
import { makeResultsFile, parseResultsFile, ResultsError } from '../../game/results.js';

/** More than `localStorage` could hold. */
const MAX_FILE_BYTES = 20e6;

export function exportStats({ profile }: App): void {
  const file = new Blob([makeResultsFile(profile.ledger.sync().results)], { type: 'application/json' });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = `spider-statistics-${today()}.json`;
  link.click();
  // Safari reads the address after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 1000);
}

/** Adds the file's games to those already here, or none of them. */
export async function importStats({ profile, dialogs, t }: App, input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  if (!file) return;
  let remark: Phrase;
  try {
    if (file.size > MAX_FILE_BYTES) throw new RangeError();
    remark = ['imported', { n: profile.ledger.add(parseResultsFile(new Uint8Array(await file.arrayBuffer()))) }];
  } catch (error) {
    remark = ['notImported', { why: error instanceof ResultsError ? t(error.fault, error.place) : t('unreadable') }];
  }
  // So that the same file can be picked again.
  input.value = '';
  dialogs.edit({ remark });
}

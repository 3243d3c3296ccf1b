import { today } from '../../deals/days.js';
import type { Phrase, Translator } from '../../i18n/translator.js';
import type { ProfileController } from '../../storage/profile-controller.js';
import { makeResultsFile, parseResultsFile } from '../../storage/results-file.js';
import { ResultsError, type Result } from '../../storage/results.js';

/** This is more than `localStorage` could hold. */
const MAX_FILE_BYTES = 20e6;

export function downloadResults(results: readonly Result[]): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([makeResultsFile(results)], { type: 'application/json' }));
  link.download = `spider-statistics-${today()}.json`;
  link.click();
  // Safari reads the address after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 1000);
}

/** Adds the file's games to those already here, or none of them, and says which. */
export async function importResults(
  t: Translator,
  profile: Pick<ProfileController, 'addResults'>,
  file: File,
): Promise<Phrase> {
  if (file.size > MAX_FILE_BYTES) return ['notImported', { why: t('unreadable') }];
  try {
    const results = parseResultsFile(new Uint8Array(await file.arrayBuffer()));
    return ['imported', { n: profile.addResults(results) }];
  } catch (error) {
    return ['notImported', { why: error instanceof ResultsError ? t(error.fault, error.place) : t('unreadable') }];
  }
}

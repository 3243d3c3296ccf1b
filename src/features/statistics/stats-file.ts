import { today } from '../../core/deals/days.js';
import type { Phrase } from '../../core/i18n/translator.js';
import type { ProfileController } from '../../core/storage/profile/profile-controller.js';
import { ImportError, whyNotImported } from '../../core/storage/results/results-file.js';
import { parseFileText } from './file-text.js';

const MAX_FILE_BYTES = 30e6;

export function downloadStats(profile: Pick<ProfileController, 'exportResults'>): void {
  const link = document.createElement('a');
  const text = JSON.stringify(profile.exportResults(), null, 1);
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = `spider-statistics-${today()}.json`;
  link.click();
  // Safari reads the address after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 1000);
}

/** Unlike `file.text()`, a FileReader follows the byte order mark with which Windows programs save UTF-16. */
const readText = (file: File): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/** Adds the file's games to those already here, or none of them, and says which. */
export async function importResults(
  profile: Pick<ProfileController, 'importResults' | 'outlastsPage'>,
  file: File,
): Promise<Phrase> {
  try {
    if (file.size > MAX_FILE_BYTES) throw new ImportError('tooLarge');
    const n = profile.importResults(parseFileText(await readText(file)));
    return [profile.outlastsPage ? 'imported' : 'importedForNow', { n }];
  } catch (error) {
    return ['notImported', { why: whyNotImported(error) }];
  }
}

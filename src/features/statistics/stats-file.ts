import { today } from '../../core/deals/days.js';
import type { Phrase } from '../../core/i18n/translator.js';
import type { ProfileController } from '../../core/storage/profile/profile-controller.js';
import { ImportError, parseExport } from '../../core/storage/results/results-file.js';
import { FileError, parseFileText } from './file-text.js';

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

/** Windows programs save UTF-16 with one of these byte order marks. */
const MARKED_ENCODINGS: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

/** Gives undefined for any other encoding than those and UTF-8, where `file.text()` would garble a name. */
function decode(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(MARKED_ENCODINGS[bytes.subarray(0, 2).join()], { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function whyNotImported(error: unknown): Phrase {
  if (error instanceof ImportError) return [error.fault, error.place];
  return [error instanceof FileError ? error.fault : 'unreadable'];
}

/** Adds the file's games to those already here, or none of them, and says which. */
export async function importResults(
  profile: Pick<ProfileController, 'importResults' | 'outlastsPage'>,
  file: File,
): Promise<Phrase> {
  try {
    if (file.size > MAX_FILE_BYTES) throw new ImportError('tooLarge');
    const text = decode(new Uint8Array(await file.arrayBuffer()));
    if (text === undefined) return ['notImported', { why: ['notUtf8'] }];
    const data = parseFileText(text);
    const added: Phrase = [profile.outlastsPage ? 'imported' : 'importedForNow', { n: profile.importResults(data) }];
    const { unknown } = parseExport(data);
    return unknown.length ? ['importedUnknown', { added, n: unknown.length }] : added;
  } catch (error) {
    return ['notImported', { why: whyNotImported(error) }];
  }
}

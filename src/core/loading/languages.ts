import { locales } from '../i18n/locale-registry.js';
import { pageTag } from '../i18n/translator.js';
import type { ShowDownload } from './features.js';

/** Each function fetches a language, which then adds itself. */
export type LanguageRows = Record<string, () => Promise<unknown>>;

/** Gives a function that fetches a page's language, once, unless the page has brought its own. */
export function languageFetcher(rows: LanguageRows, showDownload: ShowDownload): (pageLanguage: string) => void {
  const askedFor = new Set<string>();
  return (pageLanguage) => {
    const [base] = pageTag(pageLanguage).split('-');
    if (!Object.hasOwn(rows, base) || locales()[base] || askedFor.has(base)) return;
    askedFor.add(base);
    const retry = (): void => void showDownload(rows[base](), retry).catch(() => undefined);
    // The reader has asked for nothing, so only a failure is worth a line.
    rows[base]().catch((error) => showDownload(Promise.reject(error), retry).catch(() => undefined));
  };
}

import { locales } from '../i18n/locale-registry.js';
import { pageTag } from '../i18n/translator.js';
import { importModule } from './import-module.js';

/** Each function imports a language, which then adds itself. */
export type LanguageList = Record<string, () => Promise<unknown>>;

/** Gives the function that fetches a page's language, unless the build lacks it or the page has brought its own. */
export function languageToFetch(
  list: LanguageList,
  pageLanguage: string,
): [string, () => Promise<unknown>] | undefined {
  const [base] = pageTag(pageLanguage).split('-');
  return Object.hasOwn(list, base) && !locales()[base] ? [base, () => importModule(list[base])] : undefined;
}

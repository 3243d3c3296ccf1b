import { memoize } from '../engine/memoize.js';
import { locales } from './locale-registry.js';
import { ENGLISH, type Plural, type StringKey, type Strings } from './strings.js';

export type Values = Record<string, string | number>;

/** Text that is translated when it is drawn, so that it follows a language that loads late. */
export type Phrase = [key: StringKey, values?: Values];

export interface Translator {
  (key: StringKey, values?: Values): string;
  /** The language that the text is in, which is English when the page's own is not loaded. */
  readonly lang: string;
  number(value: number): string;
}

/** Pages write "de_DE.UTF-8" and worse, so a bad tag loses its last part until Intl takes it. */
function validTag(tag: string): string {
  try {
    return Intl.getCanonicalLocales(tag)[0];
  } catch {
    return tag.includes('-') ? validTag(tag.replace(/-[^-]*$/, '')) : 'en';
  }
}

function translatorOf(lang: string, strings: Strings): Translator {
  // Intl's formats are slow to make, so each waits until it is needed.
  let numbers: Intl.NumberFormat | undefined;
  let plurals: Intl.PluralRules | undefined;

  function number(value: number): string {
    numbers ??= new Intl.NumberFormat(lang);
    return numbers.format(value);
  }

  function pluralForm(forms: Plural, count: number): string {
    plurals ??= new Intl.PluralRules(lang);
    return forms[plurals.select(count)] ?? forms.other;
  }

  function translate(key: StringKey, values: Values = {}): string {
    const entry = strings[key];
    const text = typeof entry === 'string' ? entry : pluralForm(entry, Number(values.n));
    return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      const value = Object.hasOwn(values, name) ? values[name] : placeholder;
      return typeof value === 'number' ? number(value) : value;
    });
  }

  return Object.assign(translate, { lang, number });
}

export const ENGLISH_TRANSLATOR = translatorOf('en', ENGLISH);

/** Stands in for a translator while text would only hold up the first cards. */
export const withoutText = memoize(({ lang }: Translator): Translator =>
  Object.assign(() => '', { lang, number: () => '' }),
);

export function makeTranslator(pageLanguage: string, overrides: Partial<Strings>): Translator {
  const tag = validTag(pageLanguage.trim().replaceAll('_', '-'));
  const [base] = tag.split('-');
  const locale = locales()[tag.toLowerCase()] ?? locales()[base];
  // A host that overrides the title has brought a language of its own.
  const lang = locale || base === 'en' || overrides.title ? tag : 'en';
  return translatorOf(lang, { ...ENGLISH, ...locale, ...overrides });
}

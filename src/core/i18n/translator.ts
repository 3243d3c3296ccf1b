import { memoize } from '../../engine/memoize.js';
import { locales, type Registry } from './locale-registry.js';
import { ENGLISH, type Plural, type StringKey, type Strings } from './strings.js';

/** A value that is itself a phrase lets one sentence hold another. */
export interface Values {
  [name: string]: string | number | Phrase;
}

/** Text that is translated when it is drawn, so that it follows a language that loads late. */
export type Phrase = [key: StringKey, values?: Values];

export interface Translator {
  (key: StringKey, values?: Values): string;
  /** The language that the text is in, which is English when the page's own is not loaded. */
  readonly lang: string;
  readonly dir: 'ltr' | 'rtl';
  number(value: number): string;
}

/** Firefox can't tell a language's direction, so these are the tags of those that are written from the right. */
const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b(?!-Latn)|-(Arab|Hebr)\b/;

/** Pages write "de_DE.UTF-8" and worse, so a bad tag loses its last part until Intl takes it. */
function validTag(tag: string): string {
  try {
    return Intl.getCanonicalLocales(tag)[0];
  } catch {
    return tag.includes('-') ? validTag(tag.replace(/-[^-]*$/, '')) : 'en';
  }
}

export const pageTag = (pageLanguage: string): string => validTag(pageLanguage.trim().replaceAll('_', '-'));

/** A missing key is looked up in English each time, since a feature may bring its text later. */
function translatorOf(lang: string, strings: Partial<Strings>): Translator {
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
    const entry = strings[key] ?? ENGLISH[key];
    const text = typeof entry === 'string' ? entry : pluralForm(entry, Number(values.n));
    return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      const value = Object.hasOwn(values, name) ? values[name] : placeholder;
      if (Array.isArray(value)) return translate(...value);
      return typeof value === 'number' ? number(value) : value;
    });
  }

  const dir: Translator['dir'] = RIGHT_TO_LEFT.test(lang) ? 'rtl' : 'ltr';
  return Object.assign(translate, { lang, dir, number });
}

export const ENGLISH_TRANSLATOR = translatorOf('en', {});

/** Stands in for a translator while text would only hold up the first cards. */
export const withoutText = memoize(({ lang, dir }: Translator): Translator =>
  Object.assign(() => '', { lang, dir, number: () => '' }),
);

const scriptOf = (tag: string): string | undefined => new Intl.Locale(tag).maximize().script;

/** The tag of the text that a page in this language gets, if it brings none of its own. */
function tagOfText(tag: string, base: string, languages: Registry): string {
  if (languages[tag.toLowerCase()] || base === 'en') return tag;
  if (!languages[base]) return 'en';
  // A page in Traditional Chinese gets Simplified text.
  const script = scriptOf(base);
  return script === scriptOf(tag) ? tag : validTag(`${base}-${script}`);
}

export function makeTranslator(pageLanguage: string, overrides: Partial<Strings>, languages = locales()): Translator {
  const tag = pageTag(pageLanguage);
  const [base] = tag.split('-');
  const locale = languages[tag.toLowerCase()] ?? languages[base];
  // A host that overrides the title has brought a language of its own.
  const lang = overrides.title ? tag : tagOfText(tag, base, languages);
  return translatorOf(lang, { ...locale, ...overrides });
}

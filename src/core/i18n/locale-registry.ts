import type { Strings } from './strings.js';

export const LOCALE_ADDED = 'spider-solitaire-locale';

const REGISTRY = Symbol.for('spider-solitaire.locales');
export type Registry = Record<string, Partial<Strings> | undefined>;

/** Languages meet the game on a global, so that their scripts may load before it or after. */
export const locales = (): Registry => ((globalThis as { [REGISTRY]?: Registry })[REGISTRY] ??= {});

export function addLocale(language: string, strings: Partial<Strings>): void {
  locales()[language.toLowerCase()] = strings;
  if (typeof document !== 'undefined') document.dispatchEvent(new Event(LOCALE_ADDED));
}

import type { Strings } from './strings.js';

export const LOCALE_ADDED = 'spider-solitaire-locale';

const REGISTRY = Symbol.for('spider-solitaire.locales');
export type Registry = Record<string, Partial<Strings> | undefined>;

/** Languages meet the game on a global, so that their scripts may load before it or after. */
export const locales = (): Registry => ((globalThis as { [REGISTRY]?: Registry })[REGISTRY] ??= {});

/** One of our own languages may arrive after a host has added theirs, and must not take its place. */
export function addLocale(language: string, strings: Partial<Strings>, { replaces = false } = {}): void {
  const key = language.toLowerCase();
  if (replaces || !locales()[key]) locales()[key] = strings;
  if (typeof document !== 'undefined') document.dispatchEvent(new Event(LOCALE_ADDED));
}

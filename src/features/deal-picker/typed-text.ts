import type { Phrase } from '../../core/i18n/translator.js';

/** Typed text that stands for no deal, and why. */
export interface Refusal {
  kind: 'fault';
  why: Phrase;
}

export const refusal = (...why: Phrase): Refusal => ({ kind: 'fault', why });

/** The decimal digits of every script lie in runs of ten from zero, some of which follow each other. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0) as number;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}

/** Folds away the differences that keyboards, editors and chat programs make. */
export const tidy = (text: string): string =>
  text
    .replace(/\p{DI}/gu, '')
    .normalize('NFKC')
    .replace(/\p{Nd}/gu, asciiDigit)
    .replace(/\p{Pd}/gu, '-')
    .replaceAll('’', "'")
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();

/** A pattern for a piece of the game's own text, with or without its spaces. */
export const patternOf = (text: string): string =>
  tidy(text)
    .replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
    .replaceAll(' ', ' ?');

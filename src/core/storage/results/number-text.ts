// Whole numbers as short text that needs no separator. Each is written in base 32, and its last digit is marked by
// coming from a second alphabet.
const LEADING = '0123456789abcdefghijklmnopqrstuv';
const LAST = 'wxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_';
const PACKED_NUMBER = /([\da-v]*)([w-zA-Z_-])/gy;

function pack(number: number): string {
  const digits = number.toString(32);
  return digits.slice(0, -1) + LAST[LEADING.indexOf(digits.slice(-1))];
}

export const makeNumberText = (numbers: readonly number[]): string => numbers.map(pack).join('');

/** It stops at the first character that is no digit. */
export const parseNumberText = (text: string): number[] =>
  Array.from(text.matchAll(PACKED_NUMBER), ([, leading, last]) => parseInt(leading + LEADING[LAST.indexOf(last)], 32));

import { demand, expect } from '../src/engine/checks.js';

const MAX_CHARACTERS = 24;
/** Room for the longest emoji (ten) and for any real syllable, but not for towers of accents. */
const MAX_CODE_POINTS_PER_CHARACTER = 16;
const MAX_LENGTH = 2 * MAX_CHARACTERS * MAX_CODE_POINTS_PER_CHARACTER;

const CONTROL = /[\p{Cc}\p{Zl}\p{Zp}]/u;
const LONE_SURROGATE = /\p{Cs}/u;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;
/** Unicode counts the empty braille cell and the null notehead as symbols, but they show as a space. */
const BLANKS = /[\p{White_Space}\u2800\u{1d159}]+/gu;

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });
const charactersOf = (text: string): string[] => Array.from(graphemes.segment(text), ({ segment }) => segment);

/** Refuses text that a database would cut short or alter, or that would break a line of a log or a table. */
export function demandPlainText(place: string, text: string): void {
  demand(!CONTROL.test(text), `${place}: holds a control character or a line break`);
  demand(!LONE_SURROGATE.test(text), `${place}: holds half of a surrogate pair`);
}

/** What is left of a name without its letter case, its Unicode form and its invisible characters. */
export function foldName(name: string): string {
  const visible = name.replace(INVISIBLE, '').normalize('NFKC');
  // By way of capitals, "ß" meets "ss", and a final sigma any other.
  return visible.toLowerCase().toUpperCase().toLowerCase().normalize('NFKC').replace(BLANKS, ' ').trim();
}

/** The name, cut to the length that is allowed. */
export function shortened(name: string): string {
  const start = name.trim().slice(0, MAX_LENGTH + 1);
  const characters = charactersOf(start);
  return characters.length > MAX_CHARACTERS ? `${characters.slice(0, MAX_CHARACTERS - 1).join('')}…` : start;
}

/** The trimmed name. Characters are counted as a reader sees them: a flag or a family emoji is one. */
export function readName(value: unknown): string {
  expect(typeof value === 'string', 'name', 'text', value);
  const name = value.trim();
  const tooLong = `name: longer than ${MAX_CHARACTERS} characters`;
  // Segmenting is slow, so huge text is refused without being counted.
  demand(name.length <= MAX_LENGTH, tooLong);
  demandPlainText('name', name);
  demand(foldName(name), 'name: needs at least one visible character');

  const characters = charactersOf(name);
  demand(characters.length <= MAX_CHARACTERS, tooLong);
  demand(
    characters.every((character) => [...character].length <= MAX_CODE_POINTS_PER_CHARACTER),
    'name: too many marks on one character',
  );
  return name;
}

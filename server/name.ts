import { demand, expect } from '../src/engine/checks.js';

const MAX_CHARACTERS = 24;
/** Room for the longest emoji (ten) and for any real syllable, but not for towers of accents. */
const MAX_CODE_POINTS_PER_CHARACTER = 16;

const CONTROL = /[\p{Cc}\p{Zl}\p{Zp}]/u;
const LONE_SURROGATE = /\p{Cs}/u;
const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}]/u;

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Refuses text that a database would cut short or alter, or that would break a line of a log or a table. */
export function demandPlainText(place: string, text: string): void {
  demand(!CONTROL.test(text), `${place}: holds a control character or a line break`);
  demand(!LONE_SURROGATE.test(text), `${place}: holds half of a surrogate pair`);
}

/** The trimmed name. Characters are counted as a reader sees them: a flag or a family emoji is one. */
export function readName(value: unknown): string {
  expect(typeof value === 'string', 'name', 'text', value);
  const name = value.trim();
  const tooLong = `name: longer than ${MAX_CHARACTERS} characters`;
  // Segmenting is slow, so huge text is refused without being counted.
  demand(name.length <= 2 * MAX_CHARACTERS * MAX_CODE_POINTS_PER_CHARACTER, tooLong);
  demandPlainText('name', name);
  demand(VISIBLE.test(name), 'name: needs at least one visible character');

  const characters = Array.from(graphemes.segment(name), ({ segment }) => segment);
  demand(characters.length <= MAX_CHARACTERS, tooLong);
  demand(
    characters.every((character) => [...character].length <= MAX_CODE_POINTS_PER_CHARACTER),
    'name: too many marks on one character',
  );
  return name;
}

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { allEnglish } from '../../build/all-english.js';
import { text as gameOnlyText } from '../../src/core/i18n/text.js';
import * as locales from '../../src/puzzle-element/locales/index.js';
import { GAME_KEYS, text } from '../../src/puzzle-element/text.js';
import { GAME_KEYS as STANDINGS_KEYS } from '../../src/standings-element/keys.js';

const placeholdersOf = (form) => [...new Set(form.match(/\{\w+\}/g))].sort();
const formsOf = (entry) => (typeof entry === 'string' ? [entry] : Object.values(entry));

describe('the puzzle’s text', () => {
  it('is in every language of the game', () => {
    const files = readdirSync(new URL('../../src/locales', import.meta.url));
    assert.deepEqual(
      Object.keys(locales).map((tag) => `${tag}.ts`),
      files.sort(),
    );
  });

  it('has the same placeholders in each', () => {
    for (const [tag, strings] of Object.entries(locales)) {
      for (const [key, english] of Object.entries(text)) {
        const wanted = placeholdersOf(formsOf(english).at(-1));
        for (const form of formsOf(strings[key])) assert.deepEqual(placeholdersOf(form), wanted, `${tag} ${key}`);
      }
    }
  });

  it('has English for each key that it or the standings take from the game, and for each that the table says', () => {
    const folder = new URL('../../src/core/table/', import.meta.url);
    const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.ts'));
    const said = files.flatMap((file) => readFileSync(new URL(file, folder), 'utf8').match(/(?<=\bt\(')[\w-]+/g) ?? []);
    assert.deepEqual(
      [...GAME_KEYS, ...STANDINGS_KEYS, ...said].filter((key) => key in gameOnlyText),
      [],
    );
  });

  it('takes none of the game’s keys, since a bundler gives both elements the same English', async () => {
    const game = await allEnglish();
    assert.deepEqual(
      Object.keys(text).filter((key) => key in game),
      [],
    );
  });
});

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { allEnglish } from '../../build/all-english.js';
import * as locales from '../../src/puzzle-element/locales/index.js';
import { text } from '../../src/puzzle-element/text.js';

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

  it('takes none of the game’s keys, since a bundler gives both elements the same English', async () => {
    const game = await allEnglish();
    assert.deepEqual(
      Object.keys(text).filter((key) => key in game),
      [],
    );
  });
});

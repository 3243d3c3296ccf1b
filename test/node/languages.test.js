import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { allEnglish } from '../../build/all-english.js';

const ENGLISH = await allEnglish();
const FOLDER = new URL('../../src/locales/', import.meta.url);
const LANGUAGES = readdirSync(FOLDER).map((file) => file.replace('.ts', ''));

const formsOf = (entry) => (typeof entry === 'string' ? [entry] : Object.values(entry));
const placeholdersOf = (text) => (text.match(/\{[^}]*\}/g) ?? []).sort();

/** Calls back with each form of each string, and its English. */
function eachText(table, check) {
  for (const [key, entry] of Object.entries(table)) {
    for (const text of formsOf(entry)) check(text, formsOf(ENGLISH[key]).at(-1), key);
  }
}

test('the promised languages are all there', () => {
  for (const language of ['de', 'es', 'fr', 'ja', 'pt', 'zh']) assert.ok(LANGUAGES.includes(language), language);
});

for (const language of LANGUAGES) {
  const { default: table } = await import(`../../src/locales/${language}.js`);

  describe(`language ${language}`, () => {
    test('lacks no string, and has no extra one', () => {
      const onlyIn = (first, second) => Object.keys(first).filter((key) => !(key in second));
      assert.deepEqual({ lacks: onlyIn(ENGLISH, table), extra: onlyIn(table, ENGLISH) }, { lacks: [], extra: [] });
    });

    test('has the placeholders of the English', () => {
      eachText(table, (text, english, key) => assert.deepEqual(placeholdersOf(text), placeholdersOf(english), key));
    });

    test('has lists as long as the English, and no blank item', () => {
      eachText(table, (text, english, key) => {
        assert.equal(text.split('\n').length, english.split('\n').length, key);
        assert.doesNotMatch(text, /^\s*$/m, key);
      });
    });

    test('gives each plural the categories that its counts can fall into', () => {
      const rules = new Intl.PluralRules(language);
      const categories = [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))].sort();
      for (const [key, entry] of Object.entries(table)) {
        if (typeof entry !== 'string') assert.deepEqual(Object.keys(entry).sort(), categories, key);
      }
    });

    test('leaves no sentence in English', () => {
      eachText(table, (text, english, key) => assert.ok(text !== english || !/[.?!…]$/.test(text), key));
    });

    test('says that it is model-translated', () => {
      assert.match(readFileSync(new URL(`${language}.ts`, FOLDER), 'utf8'), /^\/\/.*model-translated/);
    });
  });
}

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { deal, dealNumber, parseLayout, toLayout, verify } from '../../src/engine/index.js';
import { recordOf, WINS } from '../support/cases.js';

const LAYOUT = { columns: ['KS QS | JS TS', '| 9S 8S 7S', ''], stock: '6S 5S 4S 3S 2S AS' };
const SUIT = 'AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS ';

const withColumn = (text) => ({ ...LAYOUT, columns: LAYOUT.columns.with(2, text) });

describe('a typed layout', () => {
  const forms = {
    'lower case': (text) => text.toLowerCase(),
    '10 for T': (text) => text.replace('T', '10'),
    'suit symbols': (text) => text.replaceAll('S', '♠'),
    'emoji suit symbols': (text) => text.replaceAll('S', '♠\uFE0F'),
    commas: (text) => text.replaceAll('S', 'S,'),
    'commas without spaces': (text) => text.replaceAll(' ', ','),
    'extra white space': (text) => `\uFEFF\t${text.replaceAll(' ', ' \u00A0 ')}\r\n`,
    'no space around the bar': (text) => text.replace(/ ?\| /, '|'),
    'no bar in a face-up column': (text) => text.replace(/^\|/, ''),
    'full-width letters': (text) => text.replace(/\S/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0)),
  };
  for (const [name, retype] of Object.entries(forms)) {
    it(`may have ${name}`, () => {
      const typed = { columns: LAYOUT.columns.map(retype), stock: retype(LAYOUT.stock) };
      assert.notDeepEqual(typed, LAYOUT);
      assert.deepEqual(toLayout(parseLayout(typed)), LAYOUT);
    });
  }

  it('gives each symbol its own suit', () => {
    const columns = [...'♠♥♦♣'].map((symbol) => SUIT.replaceAll('S', symbol));
    const ends = toLayout(parseLayout({ columns, stock: '' })).columns.map((column) => column.slice(-2));
    assert.deepEqual(ends, ['KS', 'KH', 'KD', 'KC']);
  });
});

describe('a bad layout names its fault', () => {
  for (const [layout, message] of [
    [null, 'layout: expected { columns, stock }, not null'],
    [{ columns: 'KS' }, 'layout columns: expected a list, not "KS"'],
    [{ columns: [SUIT] }, 'layout: expected 2 to 10 columns, not 1'],
    [{ columns: Array(11).fill('') }, 'layout: expected 2 to 10 columns, not 11'],
    [{ columns: ['', ''] }, 'layout: has no cards'],
    [withColumn(7), 'column 2: expected text, not 7'],
    [withColumn('1X'), 'column 2: unknown card 1X'],
    [withColumn('KSQS'), 'column 2: unknown card KSQS'],
    [withColumn('K'), 'column 2: unknown card K'],
    [withColumn('KH | QH | JH'), 'column 2: more than one "|"'],
    [withColumn('KH |'), 'column 2: ends in a face-down card'],
    [withColumn('KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH'), 'column 2: ends in a finished run'],
    [withColumn(' '.repeat(1e6)), 'column 2: longer than 5,000 characters'],
    [withColumn('KS'), 'layout: the cards must make up whole suits, but it has 2 of KS and 1 of AS'],
    [{ ...LAYOUT, stock: '6S | 5S' }, 'stock: unknown card |'],
    [{ ...LAYOUT, stock: ['6S'] }, 'stock: expected text, not a list'],
    [{ columns: [SUIT, ''], stock: SUIT.repeat(8) }, 'stock: the layout has more than 104 cards'],
  ]) {
    it(message, () => assert.throws(() => parseLayout(layout), { message }));
  }
});

describe('a bad record names its fault', () => {
  const noDeal = { variant: null, suits: null, seed: null };
  for (const [changes, message] of [
    [{ v: 2 }, 'record v: expected format version 1, not 2'],
    [{ id: '' }, 'record id: expected text of 1 to 200 characters, not ""'],
    [{ variant: 'klondike' }, /^record variant: expected one of spider, .*, not "klondike"$/],
    [{ suits: 3 }, 'record suits: expected one of 1, 2, 4, not 3'],
    [{ seed: 2 ** 31 }, 'record seed: expected a whole number below 2^31, not 2147483648'],
    [{ seconds: -1 }, 'record seconds: expected a whole number from 0, not -1'],
    [{ undos: 0.5 }, 'record undos: expected a whole number from 0, not 0.5'],
    [{ hints: '1' }, 'record hints: expected a whole number from 0, not "1"'],
    [{ assisted: 0 }, 'record assisted: expected true or false, not 0'],
    [{ actions: undefined }, 'record actions: expected a list, not undefined'],
    [{ actions: Array(20_001).fill('deal') }, 'record actions: expected at most 20,000, not 20001'],
    [{ actions: ['deal', 'undo'] }, 'record action 1: expected "deal" or { from, to, count }, not "undo"'],
    [{ actions: Array(6).fill('deal') }, 'record action 5: refused (stock-empty)'],
    [{ actions: [...WINS[0].actions, 'deal'] }, `record action ${WINS[0].moves}: refused (game-over)`],
    [{ layout: LAYOUT }, 'record: with a layout, variant, suits and seed must be null'],
    [{ ...noDeal, layout: withColumn('1X') }, 'column 2: unknown card 1X'],
  ]) {
    it(String(message), () => {
      const result = verify(recordOf(WINS[0], changes));
      assert.equal(result.ok, false);
      (message instanceof RegExp ? assert.match : assert.equal)(result.message, message);
    });
  }
});

describe('seeds and deal options', () => {
  it('takes a seed of 1,000 characters, however many code units they are, and no more', () => {
    for (const character of ['a', '🕷']) {
      assert.ok(Number.isInteger(dealNumber(character.repeat(1000))));
      assert.throws(() => dealNumber(character.repeat(1001)), { message: 'seed: longer than 1,000 characters' });
    }
  });

  it('hashes a number that is not digits alone as its text', () => {
    for (const seed of [-1, 1.5, 1e21]) assert.equal(dealNumber(seed), dealNumber(String(seed)));
    assert.notEqual(dealNumber(-1), 1);
  });

  for (const [options, message] of [
    [undefined, 'deal: expected { seed, suits, variant }, not undefined'],
    [{}, 'seed: expected a number or text, not undefined'],
    [{ seed: NaN }, 'seed: expected a number or text, not NaN'],
    [{ seed: 1, suits: 3 }, 'suits: expected one of 1, 2, 4, not 3'],
    [{ seed: 1, variant: 'constructor' }, /^variant: expected one of spider, .*, not "constructor"$/],
  ]) {
    it(String(message), () => assert.throws(() => deal(options), { message }));
  }
});

import { describe, it } from 'node:test';
import { PageDeals } from '../../src/core/deals/page-deals.js';
import { Game } from '../../src/core/game/game.js';
import { addLocale } from '../../src/core/i18n/locale-registry.js';
import { dealCaption, rulesName } from '../../src/core/i18n/names.js';
import { addEnglish } from '../../src/core/i18n/strings.js';
import { ENGLISH_TRANSLATOR, makeTranslator } from '../../src/core/i18n/translator.js';
import { SUIT_COUNTS, VARIANTS } from '../../src/engine/variants.js';
import * as catalogue from '../../src/features/catalogue/catalogue.js';
import { dealOfTyped, readTypedDeal } from '../../src/features/deal-picker/typed-deal.js';
import { inOneLine } from '../../src/features/deal-picker/typed-layout.js';
import * as puzzleLocales from '../../src/puzzle-element/locales/index.js';
import { text as puzzleText } from '../../src/puzzle-element/text.js';
import { describeGame } from '../../src/features/share/describe.js';
import { text as shareText } from '../../src/features/share/text.js';
import { expect, NEARLY_WON } from '../support/headless.js';

const LANGUAGES = ['de', 'es', 'fr', 'ja', 'pt', 'zh'];
for (const lang of LANGUAGES) addLocale(lang, (await import(`../../src/locales/${lang}.js`)).default);
addEnglish(shareText);

const DEAL = { variant: 'spider', suits: 4, seed: 4242 };
const CUSTOM = { variant: null, suits: null, seed: null };

const readIn = (text, t = ENGLISH_TRANSLATOR) => readTypedDeal(text, { today: '2026-12-25', t });

function read(text, t) {
  const { word, why, number, day, days, origin, layout } = readIn(text, t);
  return word ? `word ${word}` : (why?.[0] ?? number ?? day ?? days ?? origin ?? layout);
}

const expectAll = (texts, meaning, t) => texts.forEach((text) => expect(read(text, t), text).to.eql(meaning));

describe('a typed deal', () => {
  it('is not a shared puzzle, in any language, with its link or without', () => {
    const results = [puzzleText, ...Object.values(puzzleLocales)].map(
      ({ puzzle }) => `${puzzle} · Dec 4, 2026: solved`,
    );
    expectAll([...results, 'https://a.test/?spider-puzzle=2026-12-04'], 'isPuzzle');
    expect(read('spider puzzle')).to.equal('word spider puzzle');
  });

  it('is a number however it is dressed', () => {
    expectAll(
      ['12', '#12', 'Deal 12', 'deal #12', 'No. 12', '№12', '12.', '12\u200b', '\u200e12', '“12”', '１２', '١٢', '012'],
      12,
    );
    expectAll(['1,234', '1 234', '1\u202f234', '1.234', '1’234', 'Game: 1234!'], 1234);
    expectAll(['1,234,567', '12,34,567'], 1_234_567);
    expectAll(['Spiel Nr. 12'], 12, makeTranslator('de', { dealNumber: 'Spiel Nr. {seed}' }));
    expectAll(['第 12 局', '第12局'], 12, makeTranslator('zh', { dealNumber: '第 {seed} 局' }));
  });

  it('is a date however it is written', () => {
    const digits = [
      '2026-12-25',
      '2026/12/25',
      '2026–12–25',
      '25.12.2026',
      '12/25/2026',
      '25. 12. 2026',
      '2026年12月25日',
    ];
    const words = ['25 December 2026', 'Dec 25, 2026', 'Friday, December 25th', 'today', 'Today’s deal', 'DAILY'];
    expectAll([...digits, ...words, 'Dec 25, 2026 · Medium'], '2026-12-25');
    const cells = ['25-Dec-26', '25Dec26', 'Dec-25-2026', "25 Dec '26", '2026-Dec-25', '2026-12-25T10:30:00Z'];
    const weekdays = [
      '2026年12月25日金曜日',
      '2026/12/25(金)',
      '2026年12月25日 星期五',
      'Fr., 25.12.2026',
      'Fri 12/25/2026 9:30 PM',
    ];
    const abroad = ['vendredi 25 décembre 2026', 'viernes, 25 de diciembre de 2026', '25-Dez-26'];
    expectAll([...cells, ...weekdays, ...abroad, 'December 25, 2026, won'], '2026-12-25');
    expectAll(['2026-1-5', '5 Jan'], '2026-01-05');
    expectAll(['yesterday', 'gestern', '24. Dezember 2026'], '2026-12-24', makeTranslator('de', {}));
    expectAll(['31 December'], '2025-12-31');
    expectAll(['5/5/2026'], '2026-05-05');
  });

  it('says when a date can be read two ways, or not at all', () => {
    expectAll(['1/5/2026', '01.05.26'], ['2026-05-01', '2026-01-05']);
    expectAll(['2026-02-30', '31/31/2026', '1969-07-20', '30 February 2026'], 'noSuchDate');
    expectAll(['25/12'], 'needsYear');
    expectAll(['12.5', '1,23'], 'notWhole');
    expectAll(['2147483648'], 'tooHigh');
    expectAll(['', ' \u200b', 'x'.repeat(1001)], 'badSeed');
  });

  it('is the deal of a pasted link', () => {
    expectAll(['spider.4.4242', 'I won! https://a.test/?spider-deal=spider.4.4242.'], DEAL);
    const bare = ['a.test/?spider-deal=spider.4.4242', 'www.a.test/p?a=1&spider-deal=spider.4.4242&b=2#top'];
    const wrapped = [
      '<https://a.test/#/games?spider-deal=spider.4.4242>',
      '[play](https://a.test/?spider-deal=spider.4.4242)',
      'https://mail.test/?url=https%3A%2F%2Fa.test%2F%3Fspider-deal%3Dspider.4.4242%26a%3D1&data=2',
      '见 https://a.test/?spider-deal=spider.4.4242。快来',
      `https://a.test/?long=${'x'.repeat(2000)}&spider-deal=spider.4.4242`,
    ];
    expectAll([...bare, ...wrapped], DEAL);
    expectAll(['https://a.test/?spider-deal=spider.3.1', 'spider.3.1'], 'linkSuits');
    expectAll(['https://a.test/2026/12/25/game', 'www.a.test', 'a.test/?spider-deal=spider.4'], 'linkShape');
  });

  it('has the rules that are typed beside it', () => {
    const cases = {
      'Deal 11 · 1 suit': { number: 11, rules: { suits: 1 } },
      'Deal 12, 2 suits': { number: 12, rules: { suits: 2 } },
      '1,234 (4 suits)': { number: 1234, rules: { suits: 4 } },
      'spiderette #7': { number: 7, rules: { variant: 'spiderette' } },
      "Will o' the Wisp, 2 suits, game 9": { number: 9, rules: { variant: 'will-o-the-wisp', suits: 2 } },
      'today, 4 suits': { day: '2026-12-25', rules: { suits: 4 } },
      'Deal 11 · Spider · 1 suit · Assisted 3 wins · Best 2,733': {
        number: 11,
        rules: { variant: 'spider', suits: 1 },
      },
      'Won · 67 moves · 2:30 Deal 2026 · Traditional · 2 suits': {
        number: 2026,
        rules: { variant: 'traditional', suits: 2 },
      },
      'Deal 1, won with 2,733 points. Place 1 on the leaderboard.': { number: 1, rules: {} },
    };
    for (const [text, deal] of Object.entries(cases)) expect(readIn(text), text).to.deep.include(deal);
    expectAll(['Deal 12, 3 suits'], 'badSuits');
  });

  it('is otherwise a word, which deals what it does as a seed', () => {
    for (const word of [
      'hello',
      'Hello!',
      'r2d2',
      'May',
      'catch 22',
      'deal',
      'spider',
      'hard times',
      'set 3',
      'as is',
      'a.b.c',
      'deal 12b',
      '👨‍👩‍👧',
    ])
      expect(read(` ${word}\u200b`)).to.equal(`word ${word}`);
  });
});

describe('a typed layout', () => {
  const { layout } = Game.deal({ origin: DEAL }).state;
  const { columns, stock } = layout;

  it('is dealt when it is whole, as code or as lines', () => {
    const forms = [
      JSON.stringify(layout),
      JSON.stringify({ layout }, null, 2),
      `{ columns: ['${columns.join("', '")}'], stock: '${stock}' }`,
      [...columns, stock].join('\n'),
      [...columns, '', `Stock: ${stock}`, ''].join('\r\n').toLowerCase(),
      [`stock ${stock}`, ...columns.map((column, at) => `Column ${at + 1}: ${column}`)].join('\n'),
      [...columns, stock].join(' / ').replaceAll('T', '10').replaceAll('H', '♥\ufe0f'),
    ];
    expectAll([...forms, ...forms.map(inOneLine)], layout);
    expectAll([`${NEARLY_WON.columns.join(';;')}`], {
      columns: [NEARLY_WON.columns[0], '', NEARLY_WON.columns[1]],
      stock: '',
    });
  });

  it('is otherwise refused with the cause', () => {
    const whole = NEARLY_WON.columns.join('\n');
    expect(readIn(whole.replace(' 9S', '').replace(' AS', '')).why).to.eql(['cardsMissing', { cards: 'AS 9S' }]);
    expect(readIn(whole.replace('9S', '9X')).why).to.eql(['notACard', { word: '9X' }]);
    expectAll([columns.join('\n'), 'KS QS', 'K♠\tQ♠\tJ♠', JSON.stringify(layout).slice(0, 200)], 'cardsMissing');
    expectAll([[...columns, stock].join(' '), whole.replace('\n|', ''), `${whole} |`], 'badColumns');
  });
});

describe('what the game prints of a deal', () => {
  const page = (difficulty) =>
    new PageDeals(
      { ...DEAL, seed: null, difficulty, timezone: null },
      { get: () => catalogue, isMissing: () => false },
    );
  const RULES = VARIANTS.flatMap((variant) => SUIT_COUNTS.map((suits) => ({ variant, suits })));
  const DEALS = RULES.map((rules, at) => {
    const day = `2026-${String(at + 1).padStart(2, '0')}-${at % 2 ? '03' : '24'}`;
    const difficulty = [null, 'easy', 'medium', 'hard'][at % 4];
    const seed = [1, 2, 2026, 138_929][at % 4];
    return at % 3 === 1 ? { origin: { ...rules, seed }, difficulty } : page(difficulty).daily(rules, day);
  });

  function printed(t, deal) {
    const game = Game.deal(deal, { assisted: deal.origin.suits === 2 });
    const [linked, unlinked] = ['https://a.test/', undefined].map((address) => describeGame(t, game, address));
    return [
      `${dealCaption(t, game)} · ${rulesName(t, game.origin)}`,
      linked.text,
      `${linked.text} ${linked.url}`,
      unlinked.text,
    ];
  }

  for (const lang of ['en', 'en-GB', 'pt-PT', ...LANGUAGES]) {
    it(`in ${lang} is read back as the same cards`, () => {
      const t = makeTranslator(lang, {});
      // A regional form of a date is known only to a game of that region.
      const readers = lang.includes('-') ? [t] : [t, makeTranslator(lang === 'en' ? 'ja' : 'en', {})];
      for (const reader of readers) {
        for (const deal of reader === t ? DEALS.slice(0, 3) : DEALS) {
          for (const text of printed(t, deal)) {
            const typed = readIn(text, reader);
            expect(typed.kind, text).to.be.oneOf(['number', 'day', 'link']);
            expect(dealOfTyped(typed, { variant: 'traditional', suits: 2 }, page(null)).origin, text).to.eql(
              deal.origin,
            );
          }
        }
        const [caption, shared] = printed(t, { origin: { ...CUSTOM, layout: NEARLY_WON } });
        expectAll([caption, shared], 'noNumber', reader);
      }
    });
  }
});

// Where the controls, the piles and the messages stand, at the sizes that people play at.
import {
  buttonOf,
  cardsOf,
  columnsOf,
  deepAll,
  expect,
  loadCases,
  openGame,
  partsOf,
  press,
  settle,
  stockOf,
} from '../support/api.js';
import { longColumnLayout } from '../support/long-column.js';
import { firstOf } from '../support/quick.js';

const [WIN] = await loadCases('wins');
const SIZES = [
  [280, 500],
  [390, 664],
  [390, 844],
  [844, 390],
  [667, 331],
  [600, 380],
  [1280, 800],
];
const LANGUAGES = ['en', 'de', 'es', 'fr', 'pt', 'ja', 'zh'];
const LOCALES = LANGUAGES.slice(1).map((language) => `<script src="/dist/locales/${language}.js"></script>`);

const box = (element) => element.getBoundingClientRect();
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
const wordOn = (button) => button?.innerText.trim();
const noteOf = (game) => deepAll(game, '.note')[0];

async function open(width, height, { attributes = '', css = '', scripts = '' } = {}) {
  const head = `<style>body { margin: 0; --spider-duration: 0s } ${css}</style>${scripts}`;
  const { game } = await openGame(`suits="4" seed="1" ${attributes} style="height: 100vh"`, { width, height, head });
  await settle(game);
  return game;
}

describe('a phone', () => {
  it('held upright has tall cards, and strips of 32 px while there is room', async () => {
    const game = await open(390, 844);
    for (const action of WIN.actions.slice(0, 80)) game.play(action);
    await settle(game);
    const roomy = columnsOf(game).flatMap((_, column) => {
      const tops = cardsOf(game, column).flatMap((card) => (card.dataset.card ? box(card).top : []));
      return tops.length <= 12 ? tops.slice(1).map((top, at) => top - tops[at]) : [];
    });
    expect([roomy.length > 30, Math.min(...roomy) >= 32]).to.eql([true, true]);
    const { width, height } = box(cardsOf(game, 0)[0]);
    expect(height / width).to.be.above(1.6);
  });

  for (const [width, height] of firstOf(SIZES.slice(0, 5), 2)) {
    it(`of ${width}×${height} has Undo, Hint and the stock under the thumb, at 44 px`, async () => {
      const game = await open(width, height);
      for (let row = 0; row < 4; row++) game.play('deal');
      await settle(game);
      for (const target of [buttonOf(game, 'Undo'), buttonOf(game, 'Hint'), stockOf(game)]) {
        const size = box(target);
        expect(Math.min(size.width, size.height), target.ariaLabel).to.be.at.least(43.9);
        expect(size.top, target.ariaLabel).to.be.above(0.66 * height);
      }
    });
  }

  it('on its side gives the columns the whole height, and swaps sides with the stock', async () => {
    const game = await open(844, 390);
    const sides = () => [buttonOf(game, 'Undo'), stockOf(game)].map((element) => box(element).left < 422);
    expect([box(columnsOf(game)[0]).height > 370, sides()]).to.eql([true, [true, false]]);
    await press(game, 'Settings');
    deepAll(game, 'label')
      .find(({ textContent }) => textContent.trim() === 'On the left')
      .click();
    await press(game, 'Close');
    expect(sides()).to.eql([false, true]);
  });

  for (const [width, height] of [SIZES[2], SIZES[3]]) {
    for (const [how, options] of [
      ['controls="none"', { attributes: 'controls="none"' }],
      ['a hidden toolbar part', { css: 'spider-solitaire::part(toolbar) { display: none }' }],
    ]) {
      it(`of ${width}×${height} keeps no room for bars under ${how}`, async () => {
        const board = box(partsOf(await open(width, height, options), 'board')[0]);
        expect([board.top, board.width, height - board.height < 90]).to.eql([0, width, true]);
      });
    }
  }
});

describe('the controls', () => {
  for (const [width, height] of firstOf(SIZES, 2)) {
    it(`say what they are at ${width}×${height}, and every command can be reached`, async () => {
      const game = await open(width, height);
      for (const name of ['Menu', 'Undo', 'Hint', 'Coach']) expect(wordOn(buttonOf(game, name))).to.equal(name);
      expect(box(buttonOf(game, '4 suits')).bottom).to.be.below(85);
      expect([wordOn(stockOf(game)), deepAll(partsOf(game, 'runs')[0], '.slot').length]).to.eql(['5 left', 8]);
      await press(game, 'Menu');
      const names = ['New game', 'Choose a deal', 'Restart', 'Redo', 'Pause', 'Statistics', 'Share', 'Help'];
      expect(names.filter((name) => wordOn(buttonOf(game, name)) !== name)).to.eql([]);
    });
  }

  it("leave room for a host's own score at 280 px", async () => {
    const game = await open(280, 500);
    game.innerHTML = '<span slot="score">0 of 8 stars</span>';
    await settle(game);
    const toolbar = partsOf(game, 'toolbar')[0];
    const pieces = [game.firstChild, ...deepAll(toolbar, 'button, .counters div')]
      .map(box)
      .filter(({ width }) => width);
    expect(pieces.filter((a) => a.right > 280 || pieces.some((b) => a !== b && overlap(a, b)))).to.eql([]);
  });
});

describe('a message', () => {
  const offers = (...labels) => labels.map((label) => ({ label: [label, { n: 2 }] }));
  const card = (rank, suit) => ['card', { rank: [rank], suit: [suit] }];
  const cards = ['sequence', { first: card('queen', 'diamonds'), last: card('jack', 'diamonds') }];
  const plan = [
    'hintFirst',
    { gain: ['planSuit', { n: 3 }], move: ['moveOnto', { cards, base: card('king', 'clubs') }] },
  ];
  /** These must leave the action bar in its place. */
  const PASSING = { plan: { text: plan }, tip: { text: ['goalTip'], isTip: true, offers: offers('learn') } };
  const OFFERING = {
    stuck: { text: ['noHint'], offers: offers('rewind') },
    nudge: { text: ['wayOn'], offers: offers('hint') },
    playback: { text: ['showing', { n: 120 }], offers: offers('pause', 'step', 'pace') },
    'a hint in playback': { text: plan, offers: offers('play', 'step', 'pace') },
    'a hint with Finish': { text: plan, offers: offers('finish') },
    'the way back': {
      text: ['tookBack', { n: 12, played: ['movedHere', { move: plan[1].move }], hint: ['wayOut', { hint: plan }] }],
    },
    storage: { text: ['crowded'], offers: offers('export') },
  };

  for (const [width, height] of firstOf(SIZES, 2)) {
    it(`covers no card and moves none at ${width}×${height}, and is whole in every language`, async () => {
      const game = await open(width, height, { scripts: LOCALES.join('') });
      await game.newGame({ layout: longColumnLayout() });
      await settle(game);
      const places = () => JSON.stringify(partsOf(game, 'card').map(box));
      const before = places();
      const element = game.shadowRoot.querySelector('spider-message');
      const faults = [];
      for (const language of LANGUAGES) {
        game.lang = language;
        await settle(game);
        for (const [name, message] of Object.entries({ ...PASSING, ...OFFERING })) {
          element.message = message;
          await element.updateComplete;
          const note = noteOf(game);
          const extra = Math.max(note.scrollHeight - note.clientHeight, note.scrollWidth - note.clientWidth);
          const fault = (what) => faults.push(`${language} ${name} ${what}`);
          if (extra > 2) fault(`scrolls by ${extra}`);
          if (overlap(box(note), box(partsOf(game, 'board')[0]))) fault('lies on the board');
          if (places() !== before) fault('moves a card');
          if (name in PASSING && !deepAll(game, '.bar > .end')[0].offsetWidth) fault('hides Undo');
        }
      }
      expect(faults.join('; ')).to.equal('');
    });
  }
});

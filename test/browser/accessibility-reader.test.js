// What a screen reader is given: roles, names and the live region. test/package/orca.test.js runs a real one.
import { cardsOf, cdp, deepAll, expect, itNeeds, keys, settle, stockOf } from '../support/browser.js';
import {
  actionsOf,
  ALMOST_LOST,
  ALMOST_WON,
  layoutOf,
  listsOf,
  MOVE,
  openLayout,
  setUp,
  SIMPLE,
  speechOf,
  TAPPED,
  WINNING_MOVE,
} from '../support/positions.js';

/** Chromium's accessibility tree of the page, a line for each node. */
async function accessibilityTree() {
  const { frameTree } = await cdp('Page.getFrameTree');
  const { nodes } = await cdp('Accessibility.getFullAXTree', { frameId: frameTree.childFrames[0].frame.id });
  return nodes.filter(({ ignored }) => !ignored).map(({ role, name }) => `${role.value}: ${name?.value ?? ''}`);
}

async function expectHeard(game, steps) {
  game.focus();
  for (const [input, words] of steps) {
    await (Array.isArray(input) ? keys.press(...input) : input());
    await game.updateComplete;
    expect(speechOf(game), String(input)).to.match(words);
  }
}

describe('a screen reader', () => {
  const MIXED = layoutOf('KH 2H | 5S 4S', '', 'QD JC');

  it('finds each column and each face-up card', async () => {
    const { game } = await openLayout(MIXED);
    const read = (list) => [list, ...list.querySelectorAll('[role=option]')].map(({ ariaLabel }) => ariaLabel);
    expect(listsOf(game).map(read)).to.eql([
      ['Column 1', '5 of spades', '4 of spades'],
      ['Column 2', 'Empty'],
      ['Column 3', 'Queen of diamonds, covered', 'Jack of clubs'],
    ]);
    expect(cardsOf(game, 0)[2].getAttribute('aria-description')).to.equal('2 face down');
    game.play(MOVE);
    await settle(game);
    expect(read(listsOf(game)[0])).to.eql(['Column 1', '2 of hearts']);
  });

  itNeeds('cdp')('gets them from the browser, with no stray picture or rank', async () => {
    await openLayout(MIXED, { attributes: 'controls="none"' });
    const tree = await accessibilityTree();
    expect(tree.filter((line) => /^(group: .|listbox|option|button|image|graphics)/.test(line))).to.have.members([
      'group: Spider Solitaire',
      'listbox: Column 1',
      'option: 5 of spades',
      'option: 4 of spades',
      'listbox: Column 2',
      'option: Empty',
      'listbox: Column 3',
      'option: Queen of diamonds, covered',
      'option: Jack of clubs',
      'button: Deal a row, 16 left',
      'image: Finished runs: 0 of 4',
    ]);
    expect(tree.filter((line) => /^StaticText: \w$/.test(line))).to.eql([]);
  });

  it('hears every result', async () => {
    const { game } = await openLayout();
    await expectHeard(game, [
      [['End', 'Home'], /^4 of spades, sequence of 2\.$/],
      [['e'], /^1: 4 of spades\. 2: 6 of \w+\. /],
      [['h'], /of \w+ onto .* From column \d+ to column \d+\./],
      [['ArrowUp', 'Enter'], /^Picked up 5 of spades down to 4 of spades\. It can go to column .*2.*\.$/],
      [['Escape'], /^Put back\.$/],
      [
        ['Enter', 'ArrowRight', 'Enter'],
        /^Moved 5 of spades down to 4 of spades to column 2\. Turned up 2 of hearts in/,
      ],
      [['u'], /^Undone: the move from column 1 to column 2\.$/],
      [['Control+y'], /^Moved 5 of spades/],
      [['d'], /^Dealt Ace of spades(, \w+ of \w+){5}\.$/],
      [['u'], /^Undone: the new row\.$/],
      [() => game.newGame({ seed: 7 }), /^New game\. Deal 7\.$/],
      [() => game.load(game.record), /^Game resumed\. Deal 7\.$/],
      [() => setUp(game, ALMOST_LOST).then(() => keys.press('d')), /^Dealt .* No moves are left\.$/],
      [() => setUp(game, ALMOST_WON).then(() => game.play(WINNING_MOVE)), /Finished a run of spades\. You won!/],
    ]);
  });

  it('hears every refusal, and the same one again', async () => {
    const { game } = await openLayout(MIXED);
    await expectHeard(game, [
      [['Enter', 'End', 'Enter'], /^A card goes on one that is a rank higher\.$/],
      [['ArrowUp', 'Enter'], /^Only a falling sequence of one suit/],
      [['ArrowLeft', 'Enter'], /^Empty$/],
      [() => cardsOf(game, 0)[0].click(), /^A face-down card/],
      [['d'], /^Fill the empty columns/],
    ]);
    const region = game.shadowRoot.querySelector('[aria-live]');
    const first = region.lastChild;
    await expectHeard(game, [[['d'], /^Fill the empty columns/]]);
    expect(region.lastChild.previousSibling, 'a new line is spoken, and overwrites none').to.equal(first);
    await setUp(game, ALMOST_WON);
    await expectHeard(game, [
      [() => cardsOf(game, 0)[0].click(), /^A king goes only into an empty column/],
      [['d'], /^The stock is empty\.$/],
    ]);
    expect([region.children.length, region.ariaAtomic]).to.eql([3, 'false']);
    expect(deepAll(game, '[role=status]').map((live) => live === region)).to.eql([true]);
  });

  it('meets a new element where a new game has another card', async () => {
    const { game } = await openLayout(ALMOST_WON);
    const [ace] = cardsOf(game, 1);
    await setUp(game, { columns: ['AS', 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S'], stock: '' });
    expect(ace.isConnected).to.equal(false);
  });

  it('plays with clicks that come from no pointer', async () => {
    const { game } = await openLayout();
    cardsOf(game, 0).at(-2).click();
    stockOf(game).click();
    expect(actionsOf(game)).to.eql([TAPPED, 'deal']);
  });
});

describe('hidden cards', () => {
  /** Two games that differ only in what is face down. */
  const TWINS = [
    SIMPLE,
    {
      columns: SIMPLE.columns.with(0, 'JH 2H | 5S 4S').with(3, 'KH | 6S').with(1, '3H | 6H').with(2, 'QH | 9S'),
      stock: SIMPLE.stock.split(' ').reverse().join(' '),
    },
  ];

  const markup = (game) => [game, ...deepAll(game, '*')].map(({ shadowRoot }) => shadowRoot?.innerHTML ?? '').join('');

  for (const [name, test, read] of [
    ['DOM', it, markup],
    ['accessibility tree', itNeeds('cdp'), async () => (await accessibilityTree()).sort().join('\n')],
  ]) {
    test(`leave no trace in the ${name}, at rest or in flight`, async () => {
      const { game } = await openLayout(SIMPLE, { attributes: 'controls="hint undo" style="--spider-duration: 60s"' });
      const seen = [];
      for (const layout of [SIMPLE, ...TWINS]) {
        const views = [];
        for (const act of [
          () => game.newGame({ layout }),
          () => game.hint(),
          () => game.play(MOVE),
          () => game.undo(),
        ]) {
          await act();
          await game.updateComplete;
          views.push(await read(game));
        }
        seen.push(views);
      }
      const [, first, second] = seen;
      expect(new Set(first).size).to.equal(4);
      expect(first.map((view, at) => view === second[at])).to.eql([true, true, true, true]);
    });
  }

  it('show nothing again after an undo has turned them back', async () => {
    const { game } = await openLayout();
    const before = cardsOf(game, 0)[1].outerHTML.replace(/<!--.*?-->/g, '');
    game.play(MOVE);
    await settle(game);
    game.undo();
    await settle(game);
    const card = cardsOf(game, 0)[1];
    expect([card.dataset.card, card.ariaLabel, card.textContent.trim()]).to.eql([undefined, null, '']);
    expect(card.outerHTML.replace(/<!--.*?-->/g, '')).to.have.length(before.length);
  });
});

import {
  addGame,
  deepAll,
  expect,
  fillStorage,
  messageOf,
  openGame,
  openPage,
  PREFIX,
  press,
  SAVE_KEY,
  storedKeys,
  until,
  untilMessage,
  win,
} from '../support/api.js';

const CANNOT_SAVE = 'can’t save your game';
const KEYS = { save: SAVE_KEY, statistics: `${PREFIX}stats`, settings: `${PREFIX}settings` };

async function expectSaidOnce(game, text) {
  await untilMessage(game, text);
  await press(game, 'Close');
  game.play('deal');
  game.undo();
  await game.updateComplete;
  expect(messageOf(game)).to.equal('');
}

describe('with storage denied or full', () => {
  it('a sandboxed game plays, counts its wins, and says once that it cannot save', async () => {
    const page = await openGame('seed="7"', { sandbox: 'allow-scripts' });
    const seen = await page.evaluate(async () => {
      const game = document.querySelector('spider-solitaire');
      const message = async () => {
        await game.updateComplete;
        return (
          game.shadowRoot.querySelector('spider-message').shadowRoot.querySelector('[part~=message]')?.textContent ?? ''
        );
      };
      const first = await message();
      game.play('nonsense');
      game.play('deal');
      return [first, await message(), game.state.moves, game.stats.played];
    });
    expect(seen[0]).to.contain(CANNOT_SAVE);
    expect([seen.slice(1), page.errors]).to.eql([['', 1, 1], []]);
  });

  it('a game plays on at a full quota, says so once, and saves again when there is room', async () => {
    const page = await openGame('seed="7"');
    const free = fillStorage();
    page.game.play('deal');
    await expectSaidOnce(page.game, CANNOT_SAVE);
    win(page.game);
    free();
    page.game.restart();
    page.game.play('deal');
    await page.reload();
    expect([page.game.state.moves, page.game.stats.won, page.errors]).to.eql([1, 1, []]);
  });

  it('the mark shows with controls="none" too, and covers no card', async () => {
    const { game } = await openGame('seed="7" controls="none"', { width: 375, height: 667 });
    fillStorage();
    game.play('deal');
    await press(game, 'Close');
    const mark = await until(() => deepAll(game, '.unsaved').find((each) => each.checkVisibility()));
    const bottoms = deepAll(game, '[part~=card]').map((card) => card.getBoundingClientRect().bottom);
    expect(Math.max(...bottoms)).to.be.below(mark.getBoundingClientRect().top);
  });

  it('a mark stays beside any message for as long as the game is unsaved', async () => {
    const { game } = await openGame('seed="7"', { width: 375, height: 667 });
    const mark = () => deepAll(game, '.unsaved').find((each) => each.checkVisibility({ opacityProperty: true }));
    const free = fillStorage();
    game.play('deal');
    await press(game, 'Close');
    game.play('nonsense');
    await untilMessage(game, 'not a move');
    expect(mark().textContent).to.equal('Not saved');
    free();
    await until(() => !mark(), 'the mark to go');
  });

  it('damaged data that cannot be set aside stays in place, and both are said', async () => {
    localStorage[SAVE_KEY] = '{"v":1,';
    fillStorage();
    const { game } = await openGame('seed="7"');
    await untilMessage(game, CANNOT_SAVE);
    await press(game, 'Close');
    await expectSaidOnce(game, 'damaged');
    expect(localStorage[SAVE_KEY]).to.equal('{"v":1,');
  });
});

describe('stored data', () => {
  for (const [name, key] of Object.entries(KEYS)) {
    it(`is set aside if damaged, and the player told once: ${name}`, async () => {
      const damaged = name === 'settings' ? '{"v":1,"theme":' : '{"v":1,"log":"99f","results":[{}]}';
      localStorage[key] = damaged;
      const page = await openGame('seed="7"');
      await expectSaidOnce(page.game, 'damaged');
      expect(storedKeys('damaged:').map((aside) => localStorage[aside])).to.eql([damaged]);
      await page.reload();
      expect([messageOf(page.game), page.game.state.canRedo, page.game.stats.played]).to.eql(['', true, 1]);
    });

    it(`is left as it is if a newer release wrote it: ${name}`, async () => {
      const newer = '{"v":2,"shape":"unknown"}';
      localStorage[key] = newer;
      const page = await openGame('seed="7"');
      await expectSaidOnce(page.game, 'newer version');
      await press(page.game, 'Settings');
      page.game.shadowRoot.querySelector('spider-dialog').shadowRoot.querySelector('[type=checkbox]').click();
      win(page.game);
      await page.game.newGame();
      await page.reload();
      expect([localStorage[key], storedKeys('damaged:'), page.errors]).to.eql([newer, [], []]);
    });
  }

  it('that is damaged is told of after the search for a winnable deal, not hidden by it', async () => {
    localStorage[KEYS.statistics] = 'null';
    const game = await addGame(await openPage(), { winnable: true, variant: 'traditional' });
    expect(messageOf(game)).to.contain('damaged');
  });
});

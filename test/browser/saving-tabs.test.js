import {
  atDate,
  buttonOf,
  choose,
  deepAll,
  dialogOf,
  dialogText,
  dragAction,
  expect,
  fillStorage,
  holdLongTimers,
  keys,
  messageOf,
  mouse,
  openGame,
  playAll,
  press,
  ready,
  recordEvents,
  recordOf,
  servePage,
  setDate,
  setHidden,
  SHORT_GAME,
  shownText,
  stockOf,
  tapCard,
  unfold,
  until,
  untilDialog,
  untilMessage,
  win,
  winOf,
} from '../support/api.js';
import { openStillGame } from '../support/api/still-game.js';
import { manyResults, statisticsFile } from '../support/results.js';

const { actions } = winOf();

describe('a game that went on elsewhere', () => {
  it('is there after Back', async () => {
    const page = await openGame(SHORT_GAME);
    const first = page.window.location.href;
    playAll(page.game, actions.slice(0, 2));
    await page.goTo(
      await servePage({ body: `<h1>Another page</h1><spider-solitaire ${SHORT_GAME}></spider-solitaire>` }),
    );
    playAll(page.game, actions.slice(2, 22));
    page.window.history.back();
    await until(() => page.window.location.href === first && page.game?.state, 'the first page');
    await dragAction(await ready(page.game), actions[22]);
    expect((await page.reload(), page.game.state.moves)).to.equal(23);
  });

  it('is taken up by a page that Back restores as it was', async () => {
    const page = await openGame(SHORT_GAME);
    playAll(page.game, actions.slice(0, 2));
    page.window.dispatchEvent(new page.window.PageTransitionEvent('pagehide', { persisted: true }));
    playAll((await openGame(SHORT_GAME)).game, actions.slice(2, 22));
    page.window.dispatchEvent(new page.window.PageTransitionEvent('pageshow', { persisted: true }));
    expect(page.game.state.moves).to.equal(22);
  });

  for (const [input, act] of Object.entries({
    tap: (game) => tapCard(game, 0),
    key: (game) => (game.focus(), keys.press('u')),
  })) {
    it(`is taken up at the first ${input}, which does nothing else, and the player is told`, async () => {
      const stale = await openGame(SHORT_GAME);
      playAll(stale.game, actions.slice(0, 5));
      playAll((await openGame(SHORT_GAME)).game, actions.slice(5, 60));
      const events = recordEvents(stale.game);
      stale.bringToFront();
      await act(stale.game);
      await untilMessage(stale.game, 'Caught up');
      expect(events.map(({ type, detail }) => [type, detail.resumed, detail.state.moves])).to.eql([
        ['spider-start', true, 60],
      ]);
      await dragAction(stale.game, actions[60]);
      await stale.reload();
      expect(stale.game.state.moves).to.equal(61);
    });
  }

  for (const [input, act] of Object.entries({
    'a click on Undo': (game) => mouse.click(buttonOf(game, 'Undo')),
    'a click on the stock': (game) => mouse.click(stockOf(game)),
    'Enter on Undo': (game) => (buttonOf(game, 'Undo').focus(), keys.press('Enter')),
    'a screen reader’s click': (game) => buttonOf(game, 'Undo').click(),
  })) {
    it(`is taken up at ${input}, which acts only the second time`, async () => {
      const stale = await openStillGame('seed="7"');
      stale.game.play('deal');
      await ready(stale.game);
      (await openGame('seed="7"')).game.play('deal');
      stale.bringToFront();
      await act(stale.game);
      await untilMessage(stale.game, 'Caught up');
      expect([stale.game.state.moves, stale.game.record.undos]).to.eql([2, 0]);
      await act(await ready(stale.game));
      await until(() => stale.game.state.moves !== 2);
    });
  }

  it('loses no win when two tabs win in one instant and reload at once', async () => {
    const tabs = [await openGame('id="a"'), await openGame('id="b"')];
    for (let round = 0; round < 4; round++) {
      for (const { game } of tabs) win(game);
      await Promise.all(tabs.map((tab) => tab.reload()));
    }
    expect(tabs.map(({ game }) => game.stats.won)).to.eql([8, 8]);
  });
});

describe('the page’s own deal', () => {
  it('is yesterday’s after midnight, with today’s one tap away and the other in the list', async () => {
    const evening = await openGame('seed="daily"', atDate('2026-03-14T23:55'));
    playAll(evening.game, ['deal', 'deal']);
    evening.close();
    const { game } = await openGame('seed="daily"', atDate('2026-03-15T00:02'));
    expect(game.state).to.include({ day: '2026-03-14', moves: 2 });
    await press(game, 'Today’s deal');
    expect(game.state).to.include({ day: '2026-03-15', moves: 0 });
    await press(game, 'Choose a deal', /^Mar 14, 2026\s+Spider · 1 suit · 2 moves$/);
    expect([game.state.day, game.state.moves, dialogOf(game)]).to.eql(['2026-03-14', 2, undefined]);
  });

  it('is offered when a tab is shown again on a new day', async () => {
    const page = await openGame('seed="daily" controls="undo"', atDate('2026-03-14T22:00'));
    setHidden(page, true);
    setDate(page, '2026-03-15T07:00');
    setHidden(page, false);
    expect(page.game.state.day).to.equal('2026-03-14');
    await press(page.game, 'Today’s deal');
    expect(page.game.state.day).to.equal('2026-03-15');
  });

  it('is offered at midnight to a player who is looking', async () => {
    const page = await openGame('seed="daily" controls="undo"', atDate('2026-03-14T23:50'));
    const timers = holdLongTimers(page);
    setHidden(page, false);
    expect(timers.delays()).to.eql([10 * 60_000]);
    setDate(page, '2026-03-15T00:00');
    timers.fire();
    await press(page.game, 'Today’s deal');
    expect(page.game.state.day).to.equal('2026-03-15');
  });

  it('is left and returned to without a question, while any other game asks', async () => {
    const page = await openGame('seed="42"');
    page.game.play('deal');
    await press(page.game, 'Choose a deal', 'This page’s deal');
    expect([page.game.state.moves, dialogOf(page.game)]).to.eql([1, undefined]);
    await press(page.game, 'New game');
    page.game.play('deal');
    await press(page.game, 'New game');
    await untilDialog(page.game, 'Give up this game?');
    await page.reload();
    await press(page.game, 'This page’s deal');
    expect(page.game.state).to.include({ seed: 42, moves: 1 });
  });

  it('shows its win quietly after a reload, and can open the dialog again', async () => {
    const page = await openStillGame(SHORT_GAME);
    playAll(page.game, actions);
    await untilDialog(page.game, 'You won!');
    await page.reload();
    expect([dialogOf(page.game), messageOf(page.game).slice(0, 15)]).to.eql([undefined, 'Won in 67 moves']);
    await press(page.game, 'Show result');
    await untilDialog(page.game, 'You won!');
    await keys.press('Escape');
    await press(page.game, 'Close', 'Show result');
    await untilDialog(page.game, 'You won!');
  });
});

describe('the list of games under way', () => {
  it('names the game that it asks about, and is then as it was left', async () => {
    const { game } = await openStillGame('seed="42"');
    game.play('deal');
    await press(game, 'Choose a deal');
    await choose(game, '4 suits');
    const box = await unfold(game, '[type=text]');
    box.value = '77';
    await press(game, 'Give up: Deal 42');
    await untilDialog(game, 'Give up this game? Deal 42 Spider · 1 suit · 1 move');
    await press(game, 'Keep playing', 'Give up: Deal 42', 'Yes, give it up', 'Play');
    expect(game.state).to.include({ seed: 77, suits: 4 });
  });

  it('follows another tab while it is open', async () => {
    const { game } = await openStillGame(SHORT_GAME);
    game.play(actions[0]);
    await press(game, 'Choose a deal');
    await untilDialog(game, 'Games under way');
    playAll((await openStillGame(SHORT_GAME)).game, actions.slice(1));
    await until(() => !dialogText(game).includes('Games under way'));
  });

  it('is short, and has the older games a press away', async () => {
    const { game } = await openStillGame();
    for (let day = 1; day <= 25; day++) {
      await game.newGame({ seed: `2020-1-${day}` });
      game.play('deal');
    }
    await press(game, 'Choose a deal');
    await untilDialog(game, 'Jan 25, 2020');
    expect(deepAll(game, '.saved-game')).to.have.length(20);
    await press(game, 'Older games', /^Jan 1, 2020/);
    expect(game.state).to.include({ day: '2020-01-01', moves: 1 });
  });

  it('gives one up only after asking', async () => {
    const { game } = await openGame('seed="42"');
    game.play('deal');
    await game.newGame();
    const events = recordEvents(game);
    await press(game, 'Choose a deal', 'Give up: Deal 42', 'Keep playing', 'Give up: Deal 42', 'Yes, give it up');
    expect(events.map(({ type, detail }) => [type, detail.record.seed])).to.eql([['spider-abandon', 42]]);
    expect(dialogText(game)).not.to.contain('Games under way');
  });
});

it('a setting that is picked in one tab holds in the other at once', async () => {
  const [other, { game }] = [await openGame('seed="7"'), await openGame()];
  await press(game, 'Settings');
  await choose(game, 'Hide the score');
  await until(() => !shownText(other.game).includes('Score'), 'the score to go');
});

describe('room in storage', () => {
  it('is used for a win as soon as the host frees it, with no more play', async () => {
    const page = await openGame();
    page.game.load(recordOf(winOf(), { left: 1 }));
    const free = fillStorage();
    page.game.play(actions.at(-1));
    await page.game.updateComplete;
    free();
    const other = await openGame('id="other"');
    await until(() => other.game.stats.won === 1, 'the win to be stored');
  });

  it('that unfinished games take is told of, and freed by what is offered, which can be undone', async () => {
    const page = await openStillGame('seed="7"');
    page.game.play('deal');
    const key = Object.keys(localStorage).find((each) => each.includes(':save:'));
    const save = { ...JSON.parse(localStorage[key]), log: '-'.padEnd(15_000, '011') };
    for (let at = 1; at <= 100; at++) {
      localStorage[key.replace(save.id, at)] = JSON.stringify({ ...save, id: `${at}`, savedAt: at });
    }
    await page.reload();
    await untilMessage(page.game, 'Your unfinished games take up much');
    await press(page.game, 'Clear out old games', 'Yes, erase them');
    const saves = () => Object.keys(localStorage).filter((each) => each.includes(':save:'));
    expect([saves().length, saves().includes(key)]).to.eql([30, true]);
    await press(page.game, 'Statistics', 'Undo');
    expect(saves()).to.have.length(101);
  });

  it('is told of, with Export, well before it runs out', async () => {
    const { game } = await openGame();
    game.importStats(statisticsFile(manyResults(15_000)));
    await game.updateComplete;
    expect(buttonOf(game, 'Export')).to.equal(undefined);
    game.importStats(statisticsFile(manyResults(22_000)));
    await untilMessage(game, 'take up much of this site’s storage');
    expect(buttonOf(game, 'Export')).not.to.equal(undefined);
    localStorage.host = 'x'.repeat(1_000_000);
  });
});

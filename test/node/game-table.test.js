// Which game is on the table. test/package/table.test.js tries the same rule with a real browser's Back and tabs.
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { dealNumber, deal } from '../../src/engine/index.js';
import { gradedDeal } from '../../src/graded-deals.js';
import { solve } from '../../src/solver/index.js';
import {
  addGame,
  change,
  expect,
  fillMemoryStorage,
  holdTime,
  openGame,
  playAll,
  PREFIX,
  recordOf,
  setHidden,
  SHORT_GAME,
  storedKeys,
  win,
  winOf,
} from '../support/headless.js';

const HOME = 'http://127.0.0.1/';
const linkTo = (code) => `${HOME}?spider-deal=${code}`;
const LINK = linkTo('spider.4.4242');
const { actions } = winOf();
const sample = (name) => JSON.parse(readFileSync(new URL(`../frozen/${name}.json`, import.meta.url), 'utf8'));

/** Takes the tab to another address. */
function go(page, address, type = 'navigate') {
  page.close();
  return openGame(page.tags[0], { address, type, sessionStorage: page.window.sessionStorage });
}

const back = (page, address = HOME) => go(page, address, 'back_forward');
const tableOf = ({ game }) => [game.record.id, game.state.moves];
const choose = (game, seed) => game.core.dealRequests.choose(game.pageDeals.ofSeed(game.loader.rules, seed));

async function underWay(attributes) {
  const page = await openGame(attributes);
  page.game.play('deal');
  return page;
}

describe('a reload or Back', () => {
  for (const [what, act] of Object.entries({
    'a deal that nobody has touched': () => {},
    'a restart': (game) => game.play('deal') && game.restart(),
    'a typed deal': (game) => choose(game, 11),
    'today’s deal, chosen in mid-game': (game) => game.play('deal') && choose(game, 'daily'),
    'an earlier day’s deal': (game) => choose(game, '2020-01-01'),
    'a win': (game) => win(game),
    'a pause': (game) => game.play('deal') && game.core.commands.run('pause'),
  })) {
    it(`shows the same table after ${what}`, async () => {
      const page = await openGame();
      act(page.game);
      const before = [page.game.record.id, page.game.state];
      const linked = await go(await page.reload(), LINK);
      linked.game.play('deal');
      const { game } = await back(linked);
      expect([game.record.id, game.state]).to.eql(before);
    });
  }

  it('does not open a link again once the player has moved on, but following it does', async () => {
    const page = await openGame('', { address: LINK });
    await page.game.newGame({ seed: 5 });
    expect((await page.reload()).game.state.seed).to.equal(5);
    expect((await page.visit()).game.state.seed).to.equal(4242);
  });

  it('brings back a win that still needs its name', async () => {
    const page = await openGame('leaderboard=/wins');
    win(page.game);
    const { game } = await page.reload();
    expect([game.line.slice(0, 6), game.winSender.win.needsName]).to.eql(['Won in', true]);
  });

  it('brings back the moves and the win that had no room, and stores them once there is some', async () => {
    const page = await openGame(SHORT_GAME);
    page.game.play(actions[0]);
    const free = fillMemoryStorage();
    playAll(page.game, actions.slice(1));
    page.close();
    free();
    expect((await page.reload()).game.state.status).to.equal('won');
    const { game } = await openGame(SHORT_GAME);
    expect([game.state.status, game.stats.won]).to.eql(['won', 1]);
  });

  it('brings back nothing with storage="none"', async () => {
    const page = await underWay('storage=none');
    await page.reload();
    expect([page.game.state.moves, Object.keys(page.window.sessionStorage)]).to.eql([0, []]);
  });

  it('gives today’s deal for yesterday’s that is untouched, but not for one under way', async (t) => {
    t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2026-03-14T12:00Z') });
    const pages = [await openGame('seed=daily timezone=UTC'), await underWay('seed=daily timezone=UTC id=b')];
    t.mock.timers.tick(86_400_000);
    for (const page of pages) await page.reload();
    expect(pages.map(({ game }) => game.state.day)).to.eql(['2026-03-15', '2026-03-14']);
  });

  it('reads the tab’s table as it was first stored', async () => {
    const page = await openGame();
    page.close();
    Object.assign(page.window.sessionStorage, sample('left-table-v1'));
    expect((await page.reload()).game.state).to.include({ seed: 7, moves: 1, paused: true });
  });
});

describe('a new visit', () => {
  it('opens the game that was last moved in, whatever was looked at since', async () => {
    const page = await underWay();
    const own = tableOf(page);
    choose((await go(page, LINK)).game, 'daily');
    expect(tableOf(await openGame())).to.eql(own);
  });

  it('opens the one before that, once it is over', async () => {
    const own = tableOf(await underWay());
    const { game } = await openGame('', { address: linkTo('spiderette.1.1') });
    game.play(actions[0]);
    expect((await openGame()).game.state.variant).to.equal('spiderette');
    playAll(game, actions.slice(1));
    expect(tableOf(await openGame())).to.eql(own);
  });

  for (const name of ['last-game-v1', 'last-game-moved-v1']) {
    it(`opens the game of the sample ${name}`, async () => {
      Object.assign(localStorage, sample('saves-v2'), sample(name));
      expect((await openGame()).game.state).to.include({ suits: 2, seed: 1, moves: 149 });
    });
  }
});

describe('the sample of practice and of a win that was shown', () => {
  it('opens with no game under way, and with that deal assisted', async () => {
    Object.assign(localStorage, sample('practice-v2'));
    const { game } = await openGame('seed=7');
    expect([game.state.assisted, game.underWay, storedKeys('damaged:')]).to.eql([true, [], []]);
  });
});

describe('a game under way that leaves the table', () => {
  for (const [how, leave] of Object.entries({
    'a link': (page) => go(page, LINK),
    'today’s deal': (page) => choose(page.game, 'daily'),
    practice: ({ game }) => game.core.dealRequests.playOn(recordOf(winOf(), { left: 5 })),
    'a record that is won': ({ game }) => game.load(recordOf()),
    'an attribute': ({ game }) => change(game, { suits: 2 }),
  })) {
    it(`for ${how} is named in a line that leads back to it`, async () => {
      const page = await underWay();
      const [own, { seed }] = [tableOf(page), page.game.state];
      const next = (await leave(page)) ?? page;
      expect(next.game.line).to.equal(`Your other game is kept: Deal ${seed}, 1 move.`);
      next.game.takeOffer();
      expect([tableOf(next), next.game.line]).to.eql([own, '']);
    });
  }

  it('is not said to be kept when it was given up', async () => {
    const { game } = await underWay();
    await game.newGame();
    expect(game.line).to.equal('');
  });
});

describe('a deal that is under way', () => {
  for (const [how, ask] of Object.entries({ typed: choose, newGame: (game, seed) => game.newGame({ seed }) })) {
    it(`is resumed, on the table or off it, and gives up no other: ${how}`, async () => {
      const page = await openGame();
      const { game } = page;
      choose(game, 11);
      game.play('deal');
      const eleven = tableOf(page);
      choose(game, 'daily');
      choose(game, 22);
      game.play('deal');
      for (let times = 0; times < 2; times++) await ask(game, 11);
      expect([tableOf(page), game.core.dialogs.current]).to.eql([eleven, undefined]);
      expect(game.underWay.map(({ seed }) => seed)).to.have.members([11, 22]);
    });
  }
});

describe('a link', () => {
  const NOT_HERE = 'The deal in this link could not be opened. This page does not offer that deal.';
  for (const [attributes, code, opens] of [
    ['controls=share', 'spider.4.4242', true],
    ['controls=share', 'spiderette.1.4242', false],
    ['controls=undo', 'spider.1.4242', false],
    ['controls=share seed=daily', `spider.1.${dealNumber('2026-03-01')}`, true],
    ['controls=share seed=daily', 'spider.1.4242', false],
    ['controls=undo seed=daily timezone=UTC', `spider.1.${dealNumber('2026-03-14')}`, true],
    ['controls=share seed=7', 'spider.1.7', true],
    ['controls=share seed=7', 'spider.1.4242', false],
    ['controls=share seed=7', 'spider.4.7', false],
  ]) {
    it(`${opens ? 'opens' : 'is told of'} with ${attributes}: ${code}`, async (t) => {
      t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2026-03-14T12:00Z') });
      const { game } = await openGame(attributes, { address: linkTo(code) });
      const { variant, suits, seed } = game.state;
      expect([`${variant}.${suits}.${seed}` === code, game.reports]).to.eql([opens, opens ? [] : [NOT_HERE]]);
    });
  }

  it('is read after a #', async () => {
    for (const start of ['#', '#/games?', '#!/games?a=b&', '?spider-deal=spider.1.1#/?']) {
      const { game } = await openGame('', { address: `${HOME}${start}spider-deal=spider.4.4242` });
      expect(game.state.seed, start).to.equal(4242);
    }
  });

  it('is not opened again when the page asks for another deal', async () => {
    const { game } = await openGame('', { address: LINK });
    await change(game, { seed: 9 });
    expect(game.state.seed).to.equal(9);
  });

  it('goes to a game of its variant that comes later', async () => {
    const page = await openGame('variant=spiderette controls=undo', { address: LINK });
    expect((await addGame(page, {})).state.seed).to.equal(4242);
  });

  it('that is bad is told of before the page’s win', async () => {
    playAll((await openGame(SHORT_GAME)).game, actions);
    const { game } = await openGame(SHORT_GAME, { address: linkTo('spider.3.1') });
    expect(game.line).to.contain('could not be opened');
    game.messages.close();
    expect(game.line).to.contain('Won in');
  });
});

describe('tomorrow’s daily deal', async () => {
  const [page, day] = ['variant=spiderette seed=daily timezone=UTC', '2026-03-15'];
  const line = (await solve(deal({ variant: 'spiderette', suits: 1, seed: day }), { timeMs: 60_000 })).actions;

  for (const [how, comeBack] of Object.entries({
    'a new visit': (early) => go(early, HOME),
    'a reload': (early) => early.reload(),
    'its button'(early) {
      setHidden(early, false);
      early.game.takeOffer();
    },
  })) {
    it(`is said to be early, and once won is dealt afresh on its day by ${how}`, async (t) => {
      t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2026-03-14T12:00Z') });
      const early = await openGame(page, { address: linkTo(`spiderette.1.${dealNumber(day)}`) });
      expect(early.game.line).to.contain('day has not come');
      playAll(early.game, line);
      early.game.messages.close();
      t.mock.timers.tick(86_400_000);
      const { game } = (await comeBack(early)) ?? early;
      expect(game.state).to.include({ day, moves: 0 });
      playAll(game, line);
      expect(game.profile.results.map((result) => result.day)).to.eql([undefined, day]);
    });
  }
});

describe('a game that has ended with no save of its end', () => {
  it('is over when a page with the first release won it', async () => {
    const page = await underWay();
    const { id, seed } = page.game.record;
    page.close();
    const stats = sample('statistics-v1');
    const won = { ...stats.results.find(({ outcome }) => outcome === 'won'), id, seed, at: Date.now() + 1 };
    localStorage[`${PREFIX}stats`] = JSON.stringify({ ...stats, results: [won] });
    const { game } = await back(page);
    expect([game.state.moves, game.underWay, game.stats.won]).to.eql([0, [], 1]);
  });

  it('is over when there was room only to count it', async () => {
    const page = await openGame(SHORT_GAME);
    playAll(page.game, actions.slice(0, -1));
    fillMemoryStorage(400);
    page.game.play(actions.at(-1));
    expect(localStorage[storedKeys('save:')[0]]).to.contain('"open"');
    const { game } = await openGame(SHORT_GAME);
    expect([game.state.moves, game.underWay, game.stats.won]).to.eql([0, [], 1]);
    expect((await page.reload()).game.state.status).to.equal('won');
  });

  it('can still be loaded by the host and played on', async () => {
    const page = await underWay();
    const { record } = page.game;
    page.game.restart();
    page.game.load(record);
    expect(tableOf(await page.visit())).to.eql([record.id, 1]);
  });
});

describe('a win that waits for room', () => {
  it('outlasts a change of `storage`', async () => {
    const page = await openGame();
    const free = fillMemoryStorage();
    win(page.game);
    for (const storage of ['other', 'default', 'other']) await change(page.game, { storage });
    free();
    setHidden(page, true);
    expect((await openGame()).game.stats.won).to.equal(1);
  });
});

describe('a pause', () => {
  for (const [then, goOn] of Object.entries({
    Resume: ({ game }) => game.core.commands.run('pause'),
    'a reload': (page) => page.reload(),
    'a look at the tab': (page) => setHidden(page, false),
  })) {
    it(`is not added to the clock by a second window, after ${then}`, async () => {
      const page = await openGame();
      const wait = holdTime(page);
      page.game.play('deal');
      wait(5);
      page.game.core.commands.run('pause');
      const other = await openGame();
      wait(60);
      other.close();
      await goOn(page);
      page.game.undo();
      expect(page.game.state.seconds).to.equal(5);
    });
  }
});

describe('what the player left', () => {
  it('opens at the next visit, though a friend’s game was moved in later', async () => {
    const page = await underWay();
    const own = tableOf(page);
    const linked = await go(page, LINK);
    linked.game.play('deal');
    (await back(linked)).close();
    expect(tableOf(await openGame())).to.eql(own);
  });

  it('stays paused when another tab has moved', async () => {
    const page = await underWay();
    page.game.command('pause');
    (await openGame()).game.play('deal');
    setHidden(page, false);
    expect(page.game.state).to.include({ moves: 2, paused: true });
  });

  it('is remembered for 30 addresses of a tab, the latest among them', async () => {
    let page = await openGame();
    for (let query = 0; query < 40; query++) page = await go(page, `${HOME}?q=${query}`);
    const table = tableOf(page);
    expect([Object.keys(page.window.sessionStorage).length, tableOf(await page.reload())]).to.eql([30, table]);
  });

  it('is not taken for another document’s when the time of the load moves, as in Safari after sleep', async () => {
    const { game, window } = await openGame();
    const loadTimes = () => Object.values(window.sessionStorage).map((text) => JSON.parse(text).loadedAt);
    const before = loadTimes();
    window.performance.timeOrigin += 60_000;
    await game.newGame();
    expect(loadTimes()).to.eql(before);
  });

  it('is dealt afresh when it is a win that Reset has erased', async () => {
    const { game } = await openGame(SHORT_GAME);
    playAll(game, actions);
    choose(game, 1);
    expect(game.state.status).to.equal('won');
    game.profile.resetResults();
    choose(game, 1);
    expect(game.state).to.include({ status: 'playing', moves: 0 });
  });
});

describe('a hint before the first move', () => {
  for (const [how, dealAgain] of Object.entries({
    Restart: (game) => game.restart(),
    newGame: (game) => game.newGame({ seed: 1 }),
    'another deal, and this one typed': (game) => (choose(game, 2), choose(game, 1)),
  })) {
    it(`leaves no first try after ${how}`, async () => {
      const { game } = await openGame('variant=spiderette');
      choose(game, 1);
      game.hint();
      await dealAgain(game);
      playAll(game, actions);
      expect(game.stats).to.include({ won: 1, firstTries: 0 });
    });
  }
});

describe('a daily deal', () => {
  for (const variant of ['spiderette', 'will-o-the-wisp']) {
    it(`of ${variant} with no difficulty is the medium one from 2027-02-01 on`, async (t) => {
      t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2027-01-31T12:00Z') });
      const page = await openGame(`seed=daily timezone=UTC variant=${variant}`);
      expect(page.game.state).to.include({ seed: dealNumber('2027-01-31'), difficulty: null });
      t.mock.timers.tick(86_400_000);
      const day = '2027-02-01';
      const seed = gradedDeal({ variant, day, difficulty: 'medium' });
      expect((await page.reload()).game.state).to.include({ seed, day, difficulty: 'medium' });
      expect((await openGame('', { address: linkTo(`${variant}.1.${seed}`) })).game.state.day).to.equal(day);
      expect((await openGame('seed=daily timezone=UTC id=b')).game.state.seed).to.equal(dealNumber(day));
    });
  }

  it('is named by a date with no leading zeros', async () => {
    const { game } = await underWay('seed=2026-12-05');
    expect((await openGame('seed=2026-12-5')).game.record.id).to.equal(game.record.id);
    await game.newGame({ seed: '2026-1-5' });
    expect(game.state).to.include({ day: '2026-01-05', seed: dealNumber('2026-01-05') });
  });

  it('keeps its grade with other suits', async () => {
    const { game } = await openGame();
    await game.newGame({ seed: 'daily', difficulty: 'hard' });
    game.core.dealRequests.pickSuits(2);
    const { day } = game.state;
    expect(game.state).to.include({ difficulty: 'hard', seed: gradedDeal({ day, suits: 2, difficulty: 'hard' }) });
  });
});

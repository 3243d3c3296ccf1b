// Each sample was written by the built script. Never edit one: a new format version gets a new sample.
import {
  choiceName,
  deepAll,
  dialogOf,
  dialogText,
  entriesAt,
  expect,
  exportFile,
  messageOf,
  move,
  ONE_RUN,
  openGame,
  pickFile,
  PREFIX,
  press,
  SAVE_KEY,
  startLeaderboard,
  storedKeys,
  timeless,
  untilMessage,
} from '../support/api.js';

const sample = async (name, version = 1) => (await fetch(`/test/frozen/${name}-v${version}.json`)).text();

const RECORD = JSON.parse(await sample('record'));
const STATE = {
  ...{ variant: 'spider', suits: 2, seed: 1, status: 'playing', score: 750, moves: 150, runs: 4, dealsLeft: 2 },
  layout: {
    columns: [
      '4S 3S 2S AS',
      'JH TH 9H 8H 7H 6H',
      '9S 8S 7S 6S 5S',
      'JH TH 9H 8H',
      '4H 3S 2H AH',
      '9S 8S',
      '4H',
      'AH',
      'KS QS JS',
      'QS JS',
    ].map((cards) => `| ${cards}`),
    stock: 'KS QH TS 7H 5H TS 7S 6H KH QH 3H 5H 4S AS 2S KH 3H 2H 5S 6S',
  },
};

async function expectAllResults(game) {
  expect(game.stats).to.include({ played: 5, won: 2, bestScore: 2789, bestSeconds: 150, streak: 2, bestStreak: 2 });
  expect(JSON.parse((await exportFile(game)).text).results).to.eql(JSON.parse(await sample('statistics')).results);
}

describe('version 1 keeps opening, whole:', () => {
  it('a record', async () => {
    const { game } = await openGame();
    game.load(RECORD);
    expect(game.record).to.eql(RECORD);
    expect(game.state).to.deep.include(STATE);
  });

  it('a save with redo history', async () => {
    localStorage[SAVE_KEY] = await sample('save');
    const { game } = await openGame('seed="7"');
    expect([timeless(game.record), messageOf(game)]).to.eql([timeless(RECORD), 'This game is not this page’s deal.']);
    expect(game.state).to.deep.include(STATE);
    expect(game.state.seconds).to.be.within(421, 451);
    while (game.redo());
    expect([game.state.moves, game.record.actions.at(-1)]).to.eql([180, move(2, 8)]);
  });

  it('a save of a custom layout', async () => {
    localStorage[SAVE_KEY] = await sample('save-layout');
    const { game } = await openGame('seed="7"');
    expect(game.record).to.deep.include({ seed: null, layout: ONE_RUN, actions: [move(1, 0, 5)], assisted: true });
    expect([game.record.id, game.state.runs, game.state.seconds >= 9]).to.eql(['0yd2u2i0j4qo2s1mo36qj', 1, true]);
  });

  it('statistics', async () => {
    localStorage[`${PREFIX}stats`] = await sample('statistics');
    const { game } = await openGame();
    await press(game, 'Statistics');
    await expectAllResults(game);
  });

  it('an exported statistics file', async () => {
    const { game } = await openGame();
    await press(game, 'Statistics');
    await pickFile(game, await sample('statistics-file'));
    await expectAllResults(game);
  });

  it('settings', async () => {
    localStorage[`${PREFIX}settings`] = await sample('settings');
    const { game } = await openGame('seed="7"');
    await press(game, 'Settings');
    const picked = deepAll(dialogOf(game), 'input:checked').map((input) => choiceName(input.closest('label')));
    expect(picked).to.eql(['Dark', 'Web', 'Fast', 'Chooses it', 'On the left', 'Sound', 'Four-colour suits']);
    await press(game, 'Close', 'Choose a deal');
    expect(dialogText(game)).to.contain('Winnable deals only');
  });

  it('settings with a grade for each kind of page', async () => {
    localStorage[`${PREFIX}settings`] = await sample('settings-grades');
    const grades = [];
    for (const page of ['', 'difficulty="weekly"', 'difficulty="medium"']) {
      grades.push((await openGame(page)).game.state.difficulty);
    }
    expect(grades).to.eql(['hard', 'easy', 'medium']);
  });

  it('a win that waits to be sent', async () => {
    const { url } = await startLeaderboard();
    const text = await sample('outbox');
    localStorage[`${PREFIX}outbox:${JSON.parse(text).record.id}`] = text.replace('https://example.com/scores', url);
    const { game } = await openGame(`leaderboard="${url}"`);
    await untilMessage(game, 'Place 1');
    const entries = await entriesAt(url);
    expect([entries.map(({ name, score }) => `${name} ${score}`), storedKeys('outbox:')]).to.eql([['Zoë 2733'], []]);
  });
});

describe('version 2 keeps opening, whole:', () => {
  /** These samples hold stored values by their keys, since a key is a part of the format. */
  const store = async (name, version) => Object.assign(localStorage, JSON.parse(await sample(name, version)));

  it('saves, and which game a widget last had', async () => {
    await store('saves', 2);
    await store('last-game', 1);
    const { game } = await openGame();
    expect(timeless(game.record)).to.eql({
      ...timeless(RECORD),
      undos: RECORD.undos + 1,
      actions: RECORD.actions.slice(0, -1),
    });
    expect([game.state.seconds >= 421, game.redo(), game.state.layout]).to.eql([true, true, STATE.layout]);
    await press(game, 'Choose a deal', /^Mar 14, 2026/);
    expect(game.state).to.include({ day: '2026-03-14', seed: 601186267, moves: 1 });
  });

  it('a save with a route, its marks, and a result that was a first attempt', async () => {
    await store('routes-and-marks', 1);
    const { game } = await openGame('suits="4" seed="2"');
    expect([game.state.moves, game.exportStats().results.map(({ before }) => before)]).to.eql([71, ['none']]);
    await press(game, 'Undo');
    expect(game.state.moves).to.equal(68);
    await press(game, 'Bookmarks', /^Where you left off/);
    expect(game.state.moves).to.equal(67);
    await press(game, 'Bookmarks', /^Bookmark A/, 'Undo');
    expect(game.state.moves).to.equal(68);
  });

  it('statistics, and the file that is exported from them', async () => {
    const file = JSON.parse(await sample('statistics-file-counters'));
    await store('statistics', 2);
    expect((await openGame()).game.exportStats()).to.eql(file);
    const { game } = await openGame('storage="other"');
    expect([game.importStats(file), game.exportStats()]).to.eql([file.results.length, file]);
  });
});

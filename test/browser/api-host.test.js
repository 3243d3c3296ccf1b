// What puts a host in charge: pausing, commands, their events, and statistics that it keeps.
import {
  buttonOf,
  change,
  expect,
  fillStorage,
  holdTime,
  keys,
  mouse,
  NEARLY_LOST,
  openGame,
  openLayout,
  press,
  recordEvents,
  stockOf,
  until,
  untilDialog,
  win,
} from '../support/api.js';
import { manyResults, statisticsFile } from '../support/results.js';

function hearCommands(game, listener = () => {}) {
  const heard = [];
  game.addEventListener('spider-command', (event) => (heard.push(event.detail.command), listener(event)));
  return heard;
}

describe('the clock', () => {
  const frames = ({ window }) =>
    new Promise((done) => window.requestAnimationFrame(() => window.requestAnimationFrame(done)));
  const rests = {
    'the host pauses': [({ game }) => change(game, { paused: true }), ({ game }) => change(game, { paused: false })],
    'the player pauses': [({ game }) => press(game, 'Pause'), ({ game }) => press(game, 'Resume')],
    'a dialog is open': [({ game }) => press(game, 'Help'), () => keys.press('Escape')],
    'the element is not rendered': [true, false].map((hidden) => async (page) => {
      page.document.body.hidden = hidden;
      await frames(page);
    }),
  };
  for (const [when, [begin, end]] of Object.entries(rests)) {
    it(`rests while ${when}`, async () => {
      const page = await openGame('seed="7"');
      const pass = holdTime(page);
      page.game.play('deal');
      pass(10);
      await begin(page);
      pass(100);
      await end(page);
      pass(5);
      expect(page.game.state.seconds).to.equal(15);
    });
  }
});

describe('paused', () => {
  it('stops the player’s input, and no method', async () => {
    const { game } = await openGame('seed="7"');
    const { x, y, width, height } = stockOf(game).getBoundingClientRect();
    const heard = hearCommands(game);
    game.play('deal');
    game.focus();
    game.paused = true;
    expect(game.state.paused).to.equal(true);
    await game.updateComplete;
    await mouse.click({ x: x + width / 2, y: y + height / 2 });
    for (const key of ['u', 'h', 'd', '?']) await keys.press(key);
    expect([game.state.moves, game.record.hints, heard, buttonOf(game, 'Resume')]).to.eql([1, 0, [], undefined]);
    expect([game.play('deal').ok, game.command('undo'), game.command('pause'), game.state.paused]).to.eql([
      true,
      true,
      false,
      true,
    ]);
  });

  it('holds from the start, and through a new game', async () => {
    const { game } = await openGame('paused');
    await game.newGame();
    expect(game.state.paused).to.equal(true);
  });

  it('by the player is no change to the attribute, and ends with a new game', async () => {
    const { game } = await openGame();
    await press(game, 'Pause');
    expect([game.state.paused, game.paused]).to.eql([true, false]);
    await game.newGame();
    expect(game.state.paused).to.equal(false);
  });
});

describe('command()', () => {
  it('does what the button does, whatever controls says, and fires no spider-command', async () => {
    const { game } = await openGame('controls="none"');
    const heard = hearCommands(game);
    game.play('deal');
    const dialogs = { new: 'Give up', restart: 'Give up', deals: 'Choose a deal' };
    for (const [name, text] of Object.entries({
      ...dialogs,
      stats: 'Statistics',
      settings: 'Settings',
      help: 'Rules',
    })) {
      expect(game.command(name), name).to.equal(true);
      await untilDialog(game, text);
    }
    const stateAfter = (name) => (game.command(name), game.state);
    expect(['undo', 'redo'].map((name) => stateAfter(name).moves)).to.eql([0, 1]);
    expect(['pause', 'pause'].map((name) => stateAfter(name).paused)).to.eql([true, false]);
    expect([game.command('hint'), game.record.hints, heard]).to.eql([true, 1, []]);
  });

  it('is false for an unknown name, and when there is nothing to do', async () => {
    const { game } = await openGame();
    const idle = ['undo', 'redo', 'review', 'deal', 'undoDeal', 'toString', '', undefined];
    expect(idle.filter((name) => game.command(name))).to.eql([]);
    win(game);
    expect(['hint', 'solver', 'pause', 'undo'].filter((name) => game.command(name))).to.eql([]);
  });
});

describe('spider-command', () => {
  it('comes before a command of any button or key, and can keep a budget of three hints', async () => {
    const { game } = await openGame('seed="7"');
    const heard = hearCommands(
      game,
      (event) => event.detail.command === 'hint' && game.record.hints >= 3 && event.preventDefault(),
    );
    await press(game, 'Hint', 'Hint');
    for (const key of ['h', 'h', 'd', 'u']) await keys.press(key);
    await press(game, 'Hint', 'Statistics');
    expect([game.record.hints, heard]).to.eql([3, ['hint', 'hint', 'hint', 'hint', 'undo', 'hint', 'stats']]);
  });

  it('comes also for the buttons of a message and of the win dialog', async () => {
    const { game } = await openLayout(NEARLY_LOST, 'style="--spider-duration: 0s"');
    const heard = hearCommands(game, (event) => event.preventDefault());
    game.play('deal');
    await press(game, 'Undo');
    win(game);
    await untilDialog(game, 'You won!');
    await press(game, 'New game');
    expect([heard, game.state.status]).to.eql([['undo', 'new'], 'won']);
  });
});

describe('Undo to last new row', () => {
  it('goes to just after the last deal, and from there takes the deal back', async () => {
    const { game } = await openGame('suits="4" seed="1"');
    const hinted = () => game.play(game.hint().action);
    [hinted, hinted, () => game.play('deal'), hinted, hinted].forEach((act) => act());
    const moves = [];
    for (let count = 0; count < 3; count++) moves.push((await press(game, 'Undo to last new row'), game.state.moves));
    expect(moves).to.eql([3, 2, 0]);
  });
});

describe('spider-stuck', () => {
  it('fires when the player is told that no move, or no useful one, is left', async () => {
    const { game } = await openLayout(NEARLY_LOST);
    const events = recordEvents(game);
    game.hint();
    expect(events.of('spider-stuck')).to.eql([]);
    game.play('deal');
    await until(() => events.of('spider-stuck').length);
    await press(game, 'Hint');
    expect(events.of('spider-stuck').map(({ state }) => state.moves)).to.eql([1, 1]);
  });
});

describe('spider-share', () => {
  async function openSharing(listener) {
    const page = await openGame('seed="7"');
    const shared = [];
    Object.defineProperty(page.window.navigator, 'share', { value: async (data) => shared.push({ ...data }) });
    page.game.addEventListener('spider-share', listener);
    await press(page.game, 'Share');
    return shared;
  }

  it('lets a listener replace the text and the address', async () => {
    const shared = await openSharing(({ detail }) =>
      Object.assign(detail, { text: `Deal ${detail.state.seed}`, url: 'https://a.test/' }),
    );
    expect(shared).to.eql([{ text: 'Deal 7', url: 'https://a.test/' }]);
  });

  it('can be cancelled', async () => {
    expect(await openSharing((event) => event.preventDefault())).to.eql([]);
  });
});

describe('exportStats() and importStats()', () => {
  it('carry the statistics to another profile, and count what is new or changed', async () => {
    const [{ game: home }, { game: away }] = [await openGame(), await openGame('storage="away"')];
    home.play('deal');
    expect(away.importStats(home.exportStats())).to.equal(1);
    home.restart();
    win(home);
    const sent = JSON.parse(JSON.stringify(home.exportStats()));
    expect(sent).to.eql(home.exportStats());
    expect([away.importStats(sent), away.importStats(sent), away.stats]).to.eql([2, 0, home.stats]);
  });

  it('throw with the cause, and change nothing', async () => {
    const { game } = await openGame();
    win(game);
    const before = game.exportStats();
    const file = statisticsFile(manyResults(1000));
    expect(() => game.importStats('{}')).to.throw('does not hold Spider statistics');
    expect(() => game.importStats(statisticsFile([...file.results, {}]))).to.throw('game 1,001 has a bad “id”');
    fillStorage();
    expect(() => game.importStats(file)).to.throw('no room');
    expect(game.exportStats()).to.eql(before);
  });
});

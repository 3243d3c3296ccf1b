import {
  addGame,
  buttonOf,
  change,
  createGame,
  dialogText,
  everythingStored,
  expect,
  keys,
  openGame,
  openPage,
  partsOf,
  press,
  recordEvents,
  settle,
  timeless,
  untilDialog,
  win,
} from '../support/api.js';

const CONTROLS =
  'suits new restart undo hint solver review pause stats settings share help fullscreen score moves time';
const DEFAULTS = {
  ...{ suits: 1, seed: null, variant: 'spider', winnable: false, scoring: 'standard', controls: CONTROLS },
  ...{ theme: 'felt', sound: false, storage: 'default', leaderboard: null, player: null },
  ...{ difficulty: null, timezone: null, paused: false, deck: null },
};
const choicesOf = (game) => Object.fromEntries(Object.keys(DEFAULTS).map((name) => [name, game[name]]));

describe('attributes', () => {
  it('have their defaults when absent, empty, null or undefined', async () => {
    const page = await openGame('suits="" seed=" " variant scoring controls theme storage leaderboard player');
    expect(choicesOf(page.game)).to.eql(DEFAULTS);
    for (const nothing of [null, undefined]) {
      const game = createGame(page, { suits: 4, seed: 3, winnable: true, storage: 'x', controls: 'none' });
      for (const name of Object.keys(DEFAULTS)) game[name] = nothing;
      expect(choicesOf(game)).to.eql(DEFAULTS);
    }
    expect(page.warnings).to.eql([]);
  });

  it('in markup deal one game, and store nothing under a half-read set-up', async () => {
    const head = `<script>starts = 0; addEventListener('spider-start', () => starts++)</script>`;
    const { window } = await openGame('suits="2" variant="spiderette" seed="7" storage="none"', { head });
    expect([window.starts, everythingStored()]).to.eql([1, {}]);
  });

  it('are trimmed and case-blind', async () => {
    const { game, warnings } = await openGame(
      'suits=" 2 " seed=" 007 " variant=" SpiderEtte" scoring="NONE " theme="Dark" storage=" NONE" controls=" Undo\nHINT " player=" Ann "',
    );
    expect(choicesOf(game)).to.include({ suits: 2, scoring: 'none', theme: 'dark', storage: 'none', player: 'Ann' });
    expect(game.controls).to.equal('undo hint');
    expect(game.state).to.include({ variant: 'spiderette', suits: 2, seed: 7 });
    await change(game, { seed: ` ${'x'.repeat(1000)} ` });
    expect(game.seed).to.equal('x'.repeat(1000));
    expect(warnings).to.eql([]);
  });

  it('that are boolean are on when present, unless they say "false"', async () => {
    const { game } = await openGame('seed="1"');
    for (const name of ['winnable', 'sound', 'paused']) {
      for (const [text, on] of Object.entries({ '': true, false: false, no: true, ' FALSE ': false, true: true })) {
        game.setAttribute(name, text);
        expect(game[name], `${name}="${text}"`).to.equal(on);
      }
      game.removeAttribute(name);
      expect(game[name]).to.equal(false);
    }
  });

  const BAD = [
    ['suits', '3', '1, 2, 4'],
    ['suits', {}, '1, 2, 4'],
    ['suits', Symbol('two'), '1, 2, 4'],
    ['variant', 'klondike', 'spider, traditional, spiderette, will-o-the-wisp'],
    ['scoring', 'vegas', 'standard, none'],
    ['theme', 'pink', 'felt, light, dark, auto'],
    ['controls', 'undo cheat', 'suits, new, restart'],
    ['controls', 'none undo', 'none alone'],
    ['controls', 'undo -share', 'but not both'],
    ['controls', '-cheat', 'suits, new, restart'],
    ['controls', ',', 'suits, new, restart'],
    ['seed', 'x'.repeat(1001), '1,000 characters'],
    ['seed', NaN, 'a number or text'],
    ['storage', [], 'text'],
    ['leaderboard', 'mailto:scores', 'http or https'],
    ['player', 'x'.repeat(25), '1 to 24'],
    ['player', '\u200b', '1 to 24'],
  ];

  it('that are bad give the default, and one warning that names what is accepted', async () => {
    const page = await openPage();
    for (const [name, value, accepted] of BAD) {
      const game = createGame(page, { [name]: value });
      game[name] = value;
      const warnings = page.warnings.splice(0);
      expect(warnings, `${name} ${String(value)}`).to.have.length(1);
      expect(warnings[0]).to.contain(name).and.contain(accepted);
      expect(game[name]).to.equal(DEFAULTS[name]);
    }
  });

  it('that are bad leave the game and its save whole', async () => {
    const { game, errors } = await openGame();
    game.play('deal');
    const [record, stored] = [timeless(game.record), everythingStored()];
    for (const [name, value] of BAD) await change(game, { [name]: value });
    expect([timeless(game.record), everythingStored(), errors]).to.eql([record, stored, []]);
  });

  it('hold the choices of the host, and not the live game', async () => {
    const { game } = await openGame('suits="2" seed="7"');
    await game.newGame({ suits: 4, seed: 9, variant: 'traditional' });
    expect([game.suits, game.getAttribute('suits'), game.seed, game.variant]).to.eql([2, '2', '7', 'spider']);
    expect(game.getAttributeNames()).to.have.members(['suits', 'seed']);
  });

  it('switch the game once when changed together, and not at all when set again', async () => {
    const { game } = await openGame('seed="7"');
    const events = recordEvents(game);
    await change(game, { suits: 2, seed: 8, variant: 'traditional', storage: 'other' });
    expect(events.types()).to.eql(['spider-start', 'spider-change']);
    expect(game.state).to.include({ suits: 2, seed: 8, variant: 'traditional' });
    await game.newGame({ seed: 99 });
    await change(game, { suits: '2', seed: '08', variant: 'TRADITIONAL', theme: 'dark', winnable: true });
    game.suits = 4;
    await change(game, { suits: 2 });
    expect([events.length, game.state.seed]).to.eql([4, 99]);
  });

  for (const [name, other] of Object.entries({ suits: 4, seed: 8, variant: 'spiderette', storage: 'other' })) {
    it(`resume the game that ${name} switches back to, and break no streak`, async () => {
      const { game } = await openGame('seed="7"');
      win(game);
      await game.newGame();
      game.play('deal');
      const [first, record] = [game[name], timeless(game.record)];
      await change(game, { [name]: other });
      expect(game.state.moves).to.equal(0);
      const events = recordEvents(game);
      await change(game, { [name]: first });
      expect(timeless(game.record)).to.eql(record);
      expect([events.types(), events[0].detail.resumed, game.stats.streak]).to.eql([['spider-start'], true, 1]);
    });
  }

  it('take words with a minus away from the default `controls`', async () => {
    const { game, warnings } = await openGame('controls="-share, \u2013Solver"');
    expect(game.controls).to.equal(CONTROLS.replace(' share', '').replace(' solver', ''));
    game.controls = CONTROLS.replace(/\w+/g, '-$&');
    expect([game.controls, warnings]).to.eql(['none', []]);
  });

  it('hide what `controls` leaves out and silence its keys, while methods still work', async () => {
    const { game } = await openGame('seed="7" controls="restart moves"');
    const hidden = ['New game', 'Choose a deal', '2 suits', 'Undo', 'Redo', 'Hint', 'Coach', 'Statistics'];
    await press(game, 'Menu');
    expect([...hidden, 'Share', 'Settings', 'Help', 'Restart'].filter((name) => buttonOf(game, name))).to.eql([
      'Restart',
    ]);
    game.focus();
    await keys.press('d', 'u', 'Control+z', 'h', '?');
    expect([game.state.moves, game.record.hints, dialogText(game)]).to.eql([1, 0, '']);
    expect(game.undo()).to.equal(true);
    await keys.press('Control+y');
    expect([game.state.moves, game.redo(), game.hint() !== null]).to.eql([0, true, true]);
    await change(game, { controls: 'none' });
    expect(partsOf(game, 'toolbar')[0].checkVisibility()).to.equal(false);
  });

  it('show no points with scoring="none"', async () => {
    const game = await addGame(await openPage(), { scoring: 'none' });
    expect(partsOf(game, 'toolbar')[0].shadowRoot.textContent).to.contain('Moves').and.not.contain('Score');
    win(game);
    await settle(game);
    expect(await untilDialog(game, 'You won')).not.to.match(/score|bonus|leaderboard/i);
  });

  it('`strings` overrides text, as text, and warns of each bad entry', async () => {
    const { game, warnings } = await openGame('seed="7"');
    await change(game, { strings: { undo: '<b>Back</b>', redo: 5, nonsense: 'x' } });
    expect([!!buttonOf(game, '<b>Back</b>'), !!buttonOf(game, 'Redo')]).to.eql([true, true]);
    expect(warnings.join('\n')).to.match(/strings\.redo.*\n.*nonsense/);
    await change(game, { strings: 'German' });
    expect([warnings.length, !!buttonOf(game, 'Undo')]).to.eql([3, true]);
  });
});

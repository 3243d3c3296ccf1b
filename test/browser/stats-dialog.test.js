import {
  change,
  choose,
  click,
  deepAll,
  dialogOf,
  dialogText,
  everythingStored,
  expect,
  exportFile,
  keys,
  messageOf,
  openGame,
  pickFile,
  press,
  rowsOf,
  unfold,
  until,
  untilDialog,
  win,
  winOf,
} from '../support/api.js';
import { manyResults, statisticsFile } from '../support/results.js';

/** Two wins with one suit, and a four-suit game given up. */
async function openStatistics() {
  const page = await openGame('suits="4"');
  const { game } = page;
  game.play('deal');
  game.restart();
  win(game);
  win(game, { seconds: 150, undos: 1 });
  await press(game, 'Statistics');
  return page;
}

describe('the statistics dialog', () => {
  it('shows the totals by suit count, and a chart of recent games', async () => {
    const { game } = await openStatistics();
    expect(rowsOf(game).map((cells) => cells.join(' '))).to.eql([
      ...['Played 3 2 0 1', 'Won 2 2 0 0', 'Win rate 67% 100% – 0%'],
      ...['Streak 1 1 0 0', 'Best score 2,783 2,783 – –', 'Best time 2:30 2:30 – –'],
    ]);
    expect(dialogText(game)).to.contain('More statistics').and.not.contain('Average');
    await unfold(game, 'details table');
    expect(dialogText(game)).to.contain('Average');
    expect(rowsOf(game, 1).map((cells) => cells.join(' '))).to.eql([
      ...['Best streak 1 1 0 0', 'Fewest moves 67 67 – –', 'Average score 2,758 2,758 – –'],
      ...['Average time 3:45 3:45 – –', 'Average moves 67 67 – –', 'Won without undo 1 1 0 0'],
      ...['Won at first try 1 1 0 0', 'First-try win rate 50% 100% – 0%'],
    ]);
    expect([dialogText(game).includes('2 of 3 won'), deepAll(dialogOf(game), '.chart rect').length]).to.eql([true, 3]);
  });

  it('shows the bars of wins from the start', async () => {
    const { game } = await openStatistics();
    const bars = deepAll(dialogOf(game), '.chart .won');
    expect(bars.map((bar) => [getComputedStyle(bar).opacity, bar.getAnimations().length].join())).to.eql([
      '1,0',
      '1,0',
    ]);
  });

  it('shows one variant alone', async () => {
    const { game } = await openStatistics();
    dialogOf(game).querySelector('select').focus();
    const shown = [];
    for (let variant = 0; variant < 3; variant++) {
      await keys.press('ArrowDown');
      await game.updateComplete;
      shown.push(`${dialogOf(game).querySelector('select').value}: ${rowsOf(game)[0].join(' ')}`);
    }
    expect(shown).to.eql(['Spider: Played 1 0 0 1', 'Traditional: Played 0 0 0 0', 'Spiderette: Played 2 2 0 0']);
  });

  it('has no choice of variant for a player of Spider alone, and says what the hints win', async () => {
    const { game } = await openGame();
    game.play('deal');
    await press(game, 'Statistics');
    expect(dialogOf(game).querySelector('select')).to.equal(null);
    expect(rowsOf(game, 1).at(-1).join(' ')).to.match(/^Following the hints wins – \d+% \d+% \d+%$/);
  });

  it('does not show a game under way as a loss', async () => {
    const { game } = await openGame('seed="7"');
    game.play('deal');
    await press(game, 'Statistics');
    expect(
      rowsOf(game)
        .slice(0, 4)
        .map((cells) => cells.slice(0, 2).join(' ')),
    ).to.eql(['Played 1', 'Under way 1', 'Won 0', 'Win rate –']);
    expect([dialogText(game).includes('0 of 1'), game.stats.played]).to.eql([false, 1]);
  });

  it('counts the games under way that Choose a deal lists, and says why Played differs', async () => {
    const { game } = await openGame();
    const counts = () =>
      rowsOf(game)
        .slice(0, 2)
        .map((cells) => cells.slice(0, 2).join(' '));
    game.play('deal');
    await game.newGame({ seed: 'daily' });
    game.play('deal');
    await press(game, 'Statistics');
    const { text } = await exportFile(game);
    expect([counts(), /count as played/.test(dialogText(game))]).to.eql([['Played 2', 'Under way 2'], false]);
    await press(game, 'Reset', 'Reset');
    await untilDialog(game, 'don’t count as played: 2');
    expect(counts()).to.eql(['Played 0', 'Under way 2']);
    await change(game, { storage: 'elsewhere' });
    await press(game, 'Statistics');
    await pickFile(game, text);
    await untilDialog(game, 'are not saved here: 2');
    expect(counts()).to.eql(['Played 2', 'Won 0']);
  });

  it('says why imported wins are not among the games', async () => {
    const { game } = await openGame();
    game.importStats(statisticsFile(manyResults(5)));
    await press(game, 'Statistics');
    await choose(game, 'Games');
    await untilDialog(game, 'their moves are not saved here');
  });

  it('lists a game that another tab wins while Games is open', async () => {
    const [other, { game }] = [await openGame('seed="7"'), await openGame()];
    await press(game, 'Statistics');
    await choose(game, 'Games');
    win(other.game);
    await untilDialog(game, '67');
  });

  it('says that it keeps an imported game of an unknown variant', async () => {
    const { game } = await openStatistics();
    const file = game.exportStats();
    const results = ['spider', 'scorpion'].map((variant) => ({ ...file.results[0], id: variant, variant }));
    await pickFile(game, JSON.stringify({ ...file, results }));
    expect(dialogText(game)).to.contain('Added 1 game. Games of an unknown kind of Spider are kept, but not shown: 1.');
  });

  it('lists the finished games, the latest first, and opens the review of one', async () => {
    const { game } = await openStatistics();
    const items = () => deepAll(dialogOf(game), 'li').map(({ innerText }) => innerText.replace(/\s+/g, ' ').trim());
    await choose(game, 'Games');
    expect(items().slice(0, 2)).to.eql([
      'Won · 67 moves · 2:30 Deal 1 · Spiderette · 1 suit Review',
      'Won · 67 moves · 5:00 Deal 1 · Spiderette · 1 suit Review',
    ]);
    expect(items()[2]).to.match(/^Given up · 1 move · 0:0\d Deal \d+ · Spider · 4 suits Review$/);
    await change(game, { controls: 'stats' });
    expect(items().join()).not.to.contain('Review');
    await change(game, { controls: 'stats review' });
    const { record } = game;
    await click(game, () => deepAll(dialogOf(game), 'li button')[2], 'the last Review');
    await until(() => deepAll(game, 'spider-review').length && !dialogOf(game));
    expect(game.record).to.eql(record);
  });

  it('gives the daily streak', async () => {
    const { game } = await openGame('seed="daily"');
    const day = game.state.day;
    const won = {
      id: 'daily',
      outcome: 'won',
      at: 1,
      variant: 'spider',
      suits: 1,
      seed: 5,
      score: 2000,
      moves: 99,
      seconds: 60,
      day,
    };
    game.importStats({ ...game.exportStats(), results: [won] });
    game.command('stats');
    await untilDialog(game, 'Daily streak: 1 day · Best: 1');
  });

  it('resets after a confirmation, and another tab does not bring the games back', async () => {
    const other = await openGame('seed="7"');
    const page = await openStatistics();
    await press(page.game, 'Reset', 'Cancel');
    expect(other.game.stats.played).to.equal(3);
    await press(page.game, 'Reset', 'Reset');
    expect(rowsOf(page.game)[0]).to.eql(['Played', '0', '0', '0', '0']);
    win(other.game, {}, winOf('spiderette', 2));
    await page.reload();
    expect(page.game.stats).to.include({ played: 1, won: 1, bestScore: 2726 });
  });

  it('exports a file that imports elsewhere, and adds no game twice', async () => {
    const { game } = await openStatistics();
    const { stats } = game;
    const { name, text } = await exportFile(game);
    expect(name).to.match(/^spider-statistics-\d{4}-\d\d-\d\d\.json$/);
    await change(game, { storage: 'elsewhere' });
    await press(game, 'Statistics');
    for (const added of ['Added 3 games', 'Added 0 games']) {
      await pickFile(game, text);
      expect([dialogText(game).includes(added), game.stats]).to.eql([true, stats]);
    }
  });

  it('imports the file as Windows programs save it again', async () => {
    const { game } = await openStatistics();
    const marked = `\ufeff${(await exportFile(game)).text.replaceAll('\n', '\r\n')}`;
    const utf16 = Uint16Array.from(marked, (letter) => letter.charCodeAt(0));
    for (const [storage, contents] of Object.entries({ marked, utf16 })) {
      await change(game, { storage });
      await press(game, 'Statistics');
      await pickFile(game, contents);
      expect(game.stats.played, storage).to.equal(3);
    }
  });

  it('refuses a bad file with its cause, and loses nothing', async () => {
    const { game, errors } = await openStatistics();
    const { text } = await exportFile(game);
    const file = JSON.parse(text);
    const withSecond = (changes) => [
      { ...file.results[0], id: 'new' },
      { ...file.results[1], ...changes },
    ];
    const stored = everythingStored();
    for (const [contents, cause] of [
      ['', 'not JSON'],
      [text.slice(0, -9), 'cut short'],
      [new Uint8Array([137, 80, 78, 71, 0]), 'not UTF-8'],
      [Uint8Array.from(text.replace('"name": ""', '"name": "Zoë"'), (letter) => letter.charCodeAt(0)), 'Windows-1252'],
      ['[]', 'does not hold Spider statistics'],
      [JSON.stringify(game.record), 'does not hold Spider statistics'],
      [JSON.stringify({ ...file, v: 2 }), 'newer version'],
      [JSON.stringify({ ...file, results: withSecond({ score: -1 }) }), 'game 2 has a bad “score”'],
      [JSON.stringify({ ...file, results: withSecond({ day: '2026-13-01' }) }), 'game 2 has a bad “day”'],
      [new Uint8Array(31e6), 'too large'],
    ]) {
      await pickFile(game, contents);
      expect(dialogText(game)).to.contain('Nothing was imported').and.contain(cause);
    }
    expect([everythingStored(), game.stats.played, errors]).to.eql([stored, 3, []]);
  });

  it('is not spoiled by an imported game from the far future', async () => {
    const page = await openStatistics();
    const file = JSON.parse((await exportFile(page.game)).text);
    for (const at of [8e15 - 1, Number.MAX_SAFE_INTEGER]) {
      await pickFile(page.game, JSON.stringify({ ...file, results: [{ ...file.results[0], id: `${at}`, at }] }));
    }
    win(page.game);
    // WebKit takes a frame's visit for a return, which would show the win's line again.
    await page.game.newGame();
    await page.visit();
    expect([page.game.stats.won, messageOf(page.game)]).to.eql([3, '']);
  });
});

import {
  atDate,
  change,
  deepAll,
  dialogOf,
  dialogText,
  expect,
  itNeeds,
  openGame,
  playAll,
  press,
  setDate,
  setTimeZone,
  until,
} from '../support/api.js';

describe('the daily deal', () => {
  const DAILY = 'seed="daily" variant="spiderette"';

  async function numberOf(day) {
    return (await openGame(`seed="${day}" storage="none"`)).game.state.seed;
  }

  /** Wins without assistance, by the line that a second element finds. */
  async function winDaily({ game, document }) {
    const helper = Object.assign(document.createElement('spider-solitaire'), { storage: 'none' });
    helper.load(game.record);
    playAll(game, (await helper.solve({ timeMs: 40_000 })).actions);
  }

  async function calendarOf(page) {
    page.bringToFront();
    await press(page.game, 'Choose a deal');
    const days = deepAll(dialogOf(page.game), '[aria-label$=won]').map(({ ariaLabel }) => ariaLabel);
    return [...days, ...(/Daily streak: \d+/.exec(dialogText(page.game)) ?? [])];
  }

  it('stays on the table at midnight, and its win marks the day that it was dealt', async () => {
    const [saturday, sunday] = [await numberOf('2026-03-14'), await numberOf('2026-03-15')];
    const page = await openGame(DAILY, atDate('2026-03-14T23:59'));
    const { game } = page;
    game.play('deal');
    game.undo();
    setDate(page, '2026-03-15T00:01');
    await change(game, { seed: 'DAILY', theme: 'dark' });
    game.restart();
    expect(game.state.seed).to.equal(saturday);
    await winDaily(page);
    expect(await calendarOf(page)).to.eql(['March 14, 2026, won', 'Daily streak: 1']);
    await press(game, /Today/);
    expect(game.state.seed).to.equal(sunday);
    await winDaily(page);
    expect(await calendarOf(page)).to.eql(['March 14, 2026, won', 'March 15, 2026, won', 'Daily streak: 2']);
    setDate(page, '2026-03-17T09:00');
    expect(await calendarOf(page)).to.eql(['March 14, 2026, won', 'March 15, 2026, won']);
  });

  it('is read again on connection', async () => {
    const sunday = await numberOf('2026-03-15');
    const page = await openGame(DAILY, atDate('2026-03-14T23:59'));
    const { game } = page;
    game.remove();
    await until(() => setDate(page, '2026-03-15T00:01'));
    await page.document.body.appendChild(game).updateComplete;
    expect(game.state.seed).to.equal(sunday);
  });

  itNeeds('timeZone')('follows the local date, and keeps its streak after a flight west', async () => {
    const [saturday, sunday] = [await numberOf('2026-03-14'), await numberOf('2026-03-15')];
    await setTimeZone('Asia/Tokyo');
    const east = await openGame(DAILY, atDate('2026-03-14T20:00Z'));
    expect(east.game.state.seed).to.equal(sunday);
    await winDaily(east);
    await setTimeZone('America/Los_Angeles');
    const west = await openGame(DAILY, atDate('2026-03-14T21:00Z'));
    expect([west.game.state.seed, east.game.state.seed]).to.eql([saturday, sunday]);
    expect(await calendarOf(west)).to.eql(['March 15, 2026, won', 'Daily streak: 1']);
  });
});

import { describe, it } from 'node:test';
import { firstWeekday } from '../../src/features/deal-picker/first-weekday.js';
import { gradedDeal } from '../../src/features/catalogue/catalogue.js';
import { dayAt, isDay, minutesToNextDay } from '../../src/core/deals/days.js';
import { dailyStreaks } from '../../src/core/deals/streaks.js';
import { dealNumber } from '../../src/engine/index.js';
import { solve } from '../../src/solver/index.js';
import { dailyStreaksOf, wonDays } from '../../src/core/storage/results/daily-results.js';
import { change, expect, failureOf, openGame, playAll, storedKeys } from '../support/headless.js';

const DAILY = 'seed=daily variant=spiderette difficulty=easy timezone=Europe/London';

function setClock(t, time) {
  t.mock.timers.reset();
  t.mock.timers.enable({ apis: ['Date'], now: Date.parse(time) });
}

const winOnTable = async (game) => playAll(game, (await solve(game.session.game.position, { timeMs: 60_000 })).actions);

function marksOf({ profile, pageDeals }) {
  const { onTime, late } = wonDays(profile.results);
  return { onTime: [...onTime], late: [...late], streak: dailyStreaksOf(profile.results, pageDeals.today).streak };
}

describe('the day', () => {
  it('changes at the zone’s own midnight, across daylight saving and the date line', () => {
    for (const [zone, midnight, before, after] of [
      ['Europe/London', '2026-03-29T00:00Z', '2026-03-28', '2026-03-29'],
      ['Europe/London', '2026-03-29T23:00Z', '2026-03-29', '2026-03-30'],
      ['Europe/London', '2026-10-26T00:00Z', '2026-10-25', '2026-10-26'],
      ['America/Los_Angeles', '2026-11-02T08:00Z', '2026-11-01', '2026-11-02'],
      ['Asia/Kathmandu', '2026-12-31T18:15Z', '2026-12-31', '2027-01-01'],
      ['Pacific/Kiritimati', '2026-12-24T10:00Z', '2026-12-24', '2026-12-25'],
      ['Pacific/Pago_Pago', '2026-12-24T11:00Z', '2026-12-23', '2026-12-24'],
      // Samoa left out a day when it crossed the date line.
      ['Pacific/Apia', '2011-12-30T10:00Z', '2011-12-29', '2011-12-31'],
    ]) {
      expect(
        [-1, 0].map((ms) => dayAt(Date.parse(midnight) + ms, zone)),
        zone,
      ).to.eql([before, after]);
    }
  });

  it('is one of 1970 for a clock that was never set, whose game is saved', async (t) => {
    t.mock.method(Date, 'now', () => Date.parse('1969-12-29'));
    const page = await openGame('seed=daily timezone=America/New_York');
    page.game.play('deal');
    expect((await page.visit()).game.state).to.include({ day: '1970-01-01', moves: 1 });
    expect(storedKeys('damaged:')).to.eql([]);
  });

  it('is as long as the zone makes it', (t) => {
    const hoursLeft = (time, zone) => (setClock(t, time), minutesToNextDay(zone) / 60);
    expect(hoursLeft('2026-03-29T00:00Z', 'Europe/London')).to.equal(23);
    expect(hoursLeft('2026-10-24T23:00Z', 'Europe/London')).to.equal(25);
    // Havana's clocks skip midnight.
    expect(hoursLeft('2026-03-08T04:00Z', 'America/Havana')).to.equal(1);
    expect(hoursLeft('2026-12-25T23:59:30Z', 'UTC')).to.equal(1 / 60);
  });

  it('is a real date from 1970 on', () => {
    const days = ['2028-02-29', '1970-01-01', '2026-02-29', '2026-13-01', '1969-12-31', '2026-1-5'];
    expect(days.map(isDay)).to.eql([true, true, false, false, false, false]);
  });

  it('makes a streak with those before it', () => {
    const won = new Set(['2026-02-27', '2026-02-28', '2026-03-01', '2026-03-03', '2026-03-04']);
    const streaks = ['2026-03-03', '2026-03-05', '2026-03-06'].map((today) => dailyStreaks(won, today));
    expect(streaks).to.eql([2, 2, 0].map((streak) => ({ streak, bestStreak: 3 })));
  });
});

describe('the daily deal', () => {
  it('is that of the page’s time zone, and is the date’s own number without a difficulty', async (t) => {
    setClock(t, '2026-12-25T12:00Z');
    const { game } = await openGame('seed=daily timezone=Pacific/Auckland');
    expect(game.state).to.include({ day: '2026-12-26', seed: dealNumber('2026-12-26'), difficulty: null });
    await change(game, { timezone: 'America/Los_Angeles' });
    expect(game.state).to.include({ day: '2026-12-25', seed: dealNumber('2026-12-25') });
  });

  it('gets harder through the week, whatever game was on the table', async () => {
    const { game } = await openGame('suits=2 difficulty=weekly');
    const grades = [];
    for (let date = 21; date <= 27; date++) {
      const day = `2026-12-${date}`;
      await game.newGame({ seed: day });
      expect(game.state).to.include({ day, seed: gradedDeal({ difficulty: 'weekly', suits: 2, day }) });
      grades.push(game.state.difficulty);
    }
    expect(grades).to.eql(['easy', 'easy', 'medium', 'medium', 'medium', 'hard', 'hard']);
  });

  it('is resumed after midnight and counts for its own day, and then today’s is dealt', async (t) => {
    setClock(t, '2026-07-14T22:55Z');
    const page = await openGame(DAILY);
    page.game.play('deal');
    page.game.undo();
    setClock(t, '2026-07-14T23:02Z');
    expect((await page.reload()).game.state).to.include({ day: '2026-07-14', canRedo: true });
    await winOnTable(page.game);
    expect((await page.reload()).game.state).to.include({ day: '2026-07-15', moves: 0 });
    await winOnTable(page.game);
    expect(marksOf(page.game)).to.eql({ onTime: ['2026-07-14', '2026-07-15'], late: [], streak: 2 });
  });

  it('is won late if it is begun after its day or finished days later, and a future one marks nothing', async (t) => {
    setClock(t, '2026-07-10T12:00Z');
    const page = await openGame(DAILY);
    page.game.play('deal');
    page.game.undo();
    setClock(t, '2026-07-15T12:00Z');
    await winOnTable((await page.reload()).game);
    for (const seed of ['2026-07-14', '2026-07-16']) {
      await page.game.newGame({ seed });
      await winOnTable(page.game);
    }
    expect(marksOf(page.game)).to.eql({ onTime: [], late: ['2026-07-10', '2026-07-14'], streak: 0 });
    expect(page.game.stats.won).to.equal(3);
  });

  it('has one save for the daily page and the page of its date', async (t) => {
    setClock(t, '2026-07-14T12:00Z');
    (await openGame(DAILY)).game.play('deal');
    expect((await openGame(DAILY.replace('daily', '2026-07-14'))).game.state.moves).to.equal(1);
  });
});

describe('a difficulty', () => {
  it('grades random deals, by the option, then the live game, then the attribute, and leaves a seed alone', async () => {
    const { game } = await openGame('difficulty=easy');
    const grades = [game.state.difficulty];
    for (const options of [{ difficulty: 'hard' }, {}, { seed: 123_456, difficulty: 'hard' }, {}]) {
      await game.newGame(options);
      grades.push(game.state.seed === 123_456 ? 'as it is' : game.state.difficulty);
    }
    expect(grades).to.eql(['easy', 'hard', 'hard', 'as it is', 'easy']);
    expect(await failureOf(game.newGame({ difficulty: 'evil' }))).to.contain('difficulty: expected one of easy');
  });
});

describe('the calendar’s week', () => {
  it('starts on the day that is usual where the language is spoken', () => {
    const days = {
      en: 7,
      'en-GB': 1,
      de: 1,
      es: 1,
      'es-MX': 7,
      'es-419': 1,
      pt: 7,
      ja: 7,
      zh: 1,
      'zh-Hant': 7,
      fa: 6,
      eo: 1,
    };
    for (const [lang, day] of Object.entries(days)) expect(firstWeekday(lang), lang).to.equal(day);
  });
});

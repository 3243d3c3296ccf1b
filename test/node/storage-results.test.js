import fc from 'fast-check';
import { describe, it } from 'node:test';
import { parseAs } from '../../src/core/storage/format.js';
import { makeResultPage, RESULT_PAGE } from '../../src/core/storage/results/result-page.js';
import { parseFileText } from '../../src/features/statistics/file-text.js';
import { everythingStored, expect, fillMemoryStorage, openGame, PREFIX, storedKeys, win } from '../support/headless.js';
import { manyResults, statisticsFile } from '../support/results.js';

const LATER = { ...manyResults(1)[0], id: 'later', variant: 'scorpion' };

const sizeOf = (keys) => keys.reduce((sum, key) => sum + key.length + localStorage[key].length, 0);

function faultOf(attempt) {
  try {
    return attempt();
  } catch ({ fault, place }) {
    return place ? `${fault} ${place.n} ${place.field}` : fault;
  }
}

describe('a result', () => {
  it('comes back from a page as it went in', () => {
    const whole = fc.maxSafeNat();
    const result = fc.record(
      {
        ...{ id: fc.string({ unit: 'binary' }), outcome: fc.constantFrom('open', 'abandoned', 'assisted', 'won') },
        ...{ variant: fc.constantFrom('spider', 'will-o-the-wisp'), suits: fc.constantFrom(1, 2, 4) },
        ...{ at: whole, seed: whole, score: whole, moves: whole, seconds: whole, undos: fc.nat(), hints: fc.nat() },
        ...{ day: fc.constantFrom('1970-01-01', '9999-12-31'), late: fc.constant(true), name: fc.string() },
      },
      {
        requiredKeys: ['id', 'outcome', 'variant', 'suits', 'at', 'seed', 'score', 'moves', 'seconds'],
        noNullPrototype: true,
      },
    );
    const roundTrip = (results) => {
      const page = { epoch: 3, results, unknown: [] };
      expect(parseAs(RESULT_PAGE, JSON.parse(JSON.stringify(makeResultPage(page))))).to.eql(page);
    };
    fc.assert(fc.property(fc.array(result), roundTrip), { seed: 1, numRuns: 50 });
  });

  it('takes at most 64 characters, keys and all', async () => {
    const { game } = await openGame();
    game.profile.importResults(statisticsFile(manyResults(1000, { undos: 300, hints: 300 })));
    expect(sizeOf(storedKeys()) / 1000).to.be.at.most(64);
    const before = sizeOf(storedKeys('results:'));
    for (let count = 0; count < 30; count++) win(game);
    expect((sizeOf(storedKeys('results:')) - before) / 30).to.be.at.most(64);
  });

  it('notes undos and hints, and the name that its win is sent under', async () => {
    const page = await openGame();
    const { id } = win(page.game, { undos: 3, hints: 2 });
    page.game.core.storage.profile.results.name(id, 'Bob');
    await page.reload();
    expect(page.game.profile.results[0]).to.include({ id, undos: 3, hints: 2, name: 'Bob' });
  });

  it('in a row that this release can’t read is kept, and the rest count', async () => {
    const page = makeResultPage({ epoch: 0, results: manyResults(2), unknown: ['wIx:of-a-later-release'] });
    localStorage[`${PREFIX}results:a`] = JSON.stringify(page);
    const { game } = await openGame();
    win(game);
    expect([game.stats.won, localStorage[`${PREFIX}results:a`]]).to.eql([3, JSON.stringify(page)]);
  });

  it('that two tabs both carried over is stored once after the next win', async () => {
    for (const key of 'ab')
      localStorage[`${PREFIX}results:${key}`] = JSON.stringify(
        makeResultPage({ epoch: 0, results: manyResults(200), unknown: [] }),
      );
    const { game } = await openGame();
    win(game);
    const rows = storedKeys('results:').flatMap((key) => JSON.parse(localStorage[key]).rows);
    expect([game.stats.won, rows.length]).to.eql([201, 201]);
  });
});

describe('an import', () => {
  it('counts the games that are new or changed', async () => {
    const { game } = await openGame();
    const add = (results) => game.profile.importResults(statisticsFile(results));
    const open = manyResults(3, { outcome: 'open' });
    expect([add([...open, ...open]), add(open), add(manyResults(4)), add(open)]).to.eql([3, 0, 4, 0]);
    expect(game.stats).to.include({ played: 4, won: 4 });
  });

  it('keeps the games of a later variant for the next export', async () => {
    const page = await openGame();
    const file = statisticsFile([...manyResults(2), LATER]);
    expect([page.game.profile.importResults(file), page.game.profile.importResults(file)]).to.eql([2, 0]);
    expect((await page.reload()).game.profile.exportResults()).to.eql(file);
  });

  it('with no room changes nothing, and the next win is still kept', async () => {
    const page = await openGame();
    win(page.game);
    const stored = everythingStored();
    fillMemoryStorage(20_000);
    expect(faultOf(() => page.game.profile.importResults(statisticsFile(manyResults(1000))))).to.equal('noRoom');
    expect([page.game.stats.played, everythingStored()]).to.eql([1, stored]);
    win(page.game);
    expect((await page.reload()).game.stats).to.include({ played: 2, won: 2 });
  });

  it('with any fault changes nothing, and names it', async () => {
    const { game } = await openGame();
    const good = manyResults(2);
    const faults = [
      [null, 'notStatistics'],
      [{ results: good }, 'notStatistics'],
      [{ ...statisticsFile(good), v: '1' }, 'notStatistics'],
      [{ ...statisticsFile(good), v: 2 }, 'newerFile'],
      [statisticsFile([...good, { ...good[0], score: -1 }]), 'badEntry 3 score'],
      [statisticsFile([{ ...good[0], day: '2026-02-31' }]), 'badEntry 1 day'],
      [statisticsFile([{ ...LATER, extra: [[]] }]), 'badEntry 1 variant'],
      [statisticsFile(new Array(100_001)), 'tooLarge'],
    ];
    expect(faults.map(([data]) => faultOf(() => game.profile.importResults(data)))).to.eql(
      faults.map(([, fault]) => fault),
    );
    expect(everythingStored()).to.eql({});
  });

  it('refuses text past a limit before it parses it, and is not misled by brackets in a name', () => {
    const texts = ['['.repeat(19e6), `[${'[],'.repeat(1e6)}`, ']'.repeat(19e6), '"\\'.repeat(1e6), ''];
    expect(texts.map((text) => faultOf(() => parseFileText(text)))).to.eql([
      'tooDeep',
      'tooLarge',
      'notJson',
      'notJson',
      'notJson',
    ]);
    const file = statisticsFile(manyResults(1, { name: '"[[[[[[[[[[\\' }));
    expect(parseFileText(JSON.stringify(file))).to.eql(file);
  });
});

import { describe, it } from 'node:test';
import fc from 'fast-check';
import {
  addGame,
  expect,
  move,
  openGame,
  openPage,
  playAll,
  PREFIX,
  recordOf,
  SAVE_KEY,
  timeless,
  win,
  winOf,
} from '../support/headless.js';
import { fullOr } from '../support/quick.js';

const seeded = (numRuns) => ({ seed: 2026, numRuns: fullOr(numRuns, Math.ceil(numRuns / 5)) });

const cardsIn = ({ columns, stock }) => `${columns.join(' ')} ${stock}`.match(/\w\w/g) ?? [];
const tableOf = ({ layout, score, moves, runs, dealsLeft, status }) => ({
  layout,
  score,
  moves,
  runs,
  dealsLeft,
  status,
});

/** Plays the first legal move from some place in the list of all moves, and is refused all those before it. */
function playSomeMove(game, start) {
  const tops = game.state.layout.columns.length;
  for (let at = start; at < start + 2 * tops * tops; at++) {
    if (game.play(move(at % tops, Math.floor(at / tops) % tops, 1 + (Math.floor(at / tops ** 2) % 2))).ok) return;
  }
}

const column = fc.integer({ min: -1, max: 10 });
const step = fc.oneof(
  fc.constantFrom('undo', 'undo', 'redo', 'deal'),
  fc.nat(199),
  fc.record({ from: column, to: column, count: fc.nat(4) }),
);
const line = fc.constantFrom(winOf(), winOf('spider', 2), winOf('traditional', 4), winOf('will-o-the-wisp', 2));

describe('over any run of actions, undos and redos', () => {
  it('cards are conserved, undo is exact, no cycle gains points, and the record and save replay', async () => {
    const page = await openGame('seed="7"');
    const { game } = page;
    const witness = await addGame(page, { storage: 'none' });
    const run = async (won, left, steps) => {
      game.load(recordOf(won, { left: won.actions.length }));
      const pack = cardsIn(game.state.layout);
      const tables = [tableOf(game.state)];
      const perform = (act) => {
        const before = game.state.moves;
        act();
        const { state } = game;
        const table = tableOf(state);
        if (state.moves <= before) expect(table).to.eql(tables[state.moves]);
        else tables[state.moves] = table;
        const gone = [...pack];
        for (const card of cardsIn(state.layout)) expect(gone.splice(gone.indexOf(card), 1)).to.eql([card]);
        expect(gone).to.have.length(13 * state.runs);
        const first = tables.find(({ layout }) => JSON.stringify(layout) === JSON.stringify(state.layout));
        expect(state.score).to.be.at.most(first.score);
      };
      for (const action of won.actions.slice(0, -left)) perform(() => game.play(action));
      for (const next of steps) {
        if (next === 'undo' || next === 'redo') perform(() => game[next]());
        else perform(() => (typeof next === 'number' ? playSomeMove(game, next) : game.play(next)));
      }
      witness.load(JSON.parse(JSON.stringify(game.record)));
      expect([tableOf(witness.state), timeless(witness.record)]).to.eql([tableOf(game.state), timeless(game.record)]);
      game.remove();
      const resumed = await addGame(page, { seed: 7 });
      expect(timeless(resumed.state)).to.eql(timeless(game.state));
      resumed.remove();
      page.add(game);
    };
    const steps = fc.array(step, { minLength: 20, maxLength: 40 });
    await fc.assert(fc.asyncProperty(line, fc.integer({ min: 1, max: 66 }), steps, run), seeded(15));
  });
});

describe('the readers of stored data', () => {
  /** Any text, or a sample with a piece of its text or one of its values changed. */
  function spoiled(sample) {
    const replace = (data, path, value) => {
      const keys = Object.keys(Object(data) === data ? data : {});
      if (!keys.length || !path.length) return value;
      const key = keys[path[0] % keys.length];
      return Object.assign(data, { [key]: replace(data[key], path.slice(1), value) });
    };
    const value = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.nat(20), fc.constant(Number.MAX_SAFE_INTEGER));
    return fc.oneof(
      fc.oneof(fc.string(), fc.json({ maxDepth: 2 })),
      fc
        .tuple(fc.nat(sample.length), fc.nat(3), fc.string({ maxLength: 2 }))
        .map(([at, cut, text]) => sample.slice(0, at) + text + sample.slice(at + cut)),
      fc
        .tuple(fc.array(fc.nat(50), { minLength: 1, maxLength: 3 }), value)
        .map(([path, next]) => JSON.stringify(replace(JSON.parse(sample), path, next))),
    );
  }

  for (const key of [SAVE_KEY, `${PREFIX}stats`, `${PREFIX}settings`]) {
    it(`never crash, and never write what they cannot read: ${key}`, async () => {
      const page = await openPage();
      const first = await addGame(page, { seed: 7 });
      win(first);
      await first.newGame({ seed: 1 });
      playAll(first, winOf().actions.slice(0, 9));
      first.undo();
      first.remove();
      const sample = localStorage[key] ?? '{"v":1,"theme":"dark","speed":"off","sound":false,"name":"Ann"}';
      const open = async (text) => {
        localStorage.clear();
        localStorage[key] = text;
        for (const round of [1, 2]) {
          const game = await addGame(page, { seed: 7 });
          game.undo();
          game.play('deal');
          expect(game.stats.played, `round ${round}`).to.be.above(0);
          game.remove();
        }
        const aside = Object.entries(localStorage).filter(([name]) => name.includes(':damaged:'));
        expect(aside.filter(([, kept]) => kept !== text)).to.eql([]);
      };
      await fc.assert(fc.asyncProperty(spoiled(sample), open), seeded(40));
    });
  }
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { ENGLISH_TRANSLATOR as t } from '../../src/core/i18n/translator.js';
import { parseLayout } from '../../src/engine/layout.js';
import { replay } from '../../src/engine/record.js';
import { distinctActionName } from '../../src/features/coach/move-words.js';
import { proofWords } from '../../src/features/coach/review/proof-words.js';
import { Proof } from '../../src/features/coach/review/proof.js';
import { analyseWith } from '../../src/solver/analysis/analyse.js';
import { runInSlices } from '../../src/solver/worker/slices.js';
import { tableOf } from '../support/coach.js';
import { openGame } from '../support/headless.js';
import { fullOr } from '../support/quick.js';

const benchGames = readFileSync(new URL('../../bench/lost-games.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const benchGame = (suits, seed) => benchGames.find((game) => game.suits === suits && game.seed === seed);

const recordOf = ({ suits, seed, actions }) => ({
  ...{ v: 1, id: 'bench', variant: 'spider', suits, seed, actions },
  ...{ seconds: 0, undos: 0, hints: 0, assisted: false },
});

describe('what the coach says of a bench game', () => {
  for (const bench of fullOr(benchGames, [benchGame(2, 56)])) {
    it(`is what Hint gives after Try again: ${bench.suits} suits, deal ${bench.seed}`, async () => {
      const record = recordOf(bench);
      const { mistakes } = await analyseWith(runInSlices, record);
      const { game } = await openGame('storage="none"');
      for (const mistake of mistakes.slice(0, 3)) {
        assert.notDeepEqual(mistake.played[0], mistake.better[0], 'the hint’s own move is no mistake');
        game.load({ ...record, id: `before-${mistake.at}` });
        while (game.state.moves > mistake.at) game.undo();
        for (const action of mistake.better) {
          assert.deepEqual(game.hint().action, action);
          game.play(action);
        }
      }
    });
  }
});

describe('a search that runs out of time', () => {
  it('says so and blames no move, and a longer look loses nothing that was proven', async (test) => {
    // Each look at this clock takes long, so the same little work is done on any machine.
    let now = 0;
    test.mock.method(performance, 'now', () => (now += 3));
    const record = recordOf(benchGame(4, 26));
    const proof = new Proof(
      { requestUpdate() {} },
      {
        record,
        positions: replay(record, record.actions),
        searches: { run: (work) => work(runInSlices) },
        onFind() {},
      },
    );
    await proof.look();
    const words = proofWords(proof, { moves: record.actions.length }).map((phrase) => t(...phrase));
    assert.match(words.at(-1), /^Time ran out/);
    assert.doesNotMatch(words.join(' '), /lost the game|luck|hints/);
    assert.deepEqual([proof.turningPoint, proof.isCutShort], [undefined, true]);
    const { lastWinnable, firstLost } = proof.found;
    await proof.look();
    assert.ok((proof.found.lastWinnable ?? -1) >= (lastWinnable ?? -1));
    assert.ok((proof.found.firstLost ?? Infinity) <= (firstLost ?? Infinity));
  });
});

it('twin moves are told apart by their columns, and others are not', () => {
  const position = parseLayout(tableOf('SH', 'AS | 7H', 'AH | 8S', '2S | 4S', '2H | 5H'));
  const [seven, eight] = position.columns;
  const twins = { ...position, columns: [...position.columns, seven, eight] };
  const name = (table, from, to) => distinctActionName(t, table, { from, to, count: 1 });
  assert.equal(name(position, 0, 1), '7 of hearts onto 8 of spades');
  assert.equal(name(twins, 0, 1), '7 of hearts onto 8 of spades (column 1 to 2)');
  assert.equal(name(twins, 5, 1), '7 of hearts onto 8 of spades (column 6 to 2)');
});

it('`strings` warns of a key whose text is gone, as of any unknown key', async (test) => {
  const { game } = await openGame();
  const warn = test.mock.method(console, 'warn', () => {});
  game.core.language.override({ badLuck: 'Gone', hintMove: 'Try {from}' });
  const unknown = warn.mock.calls.map((call) => /there is no key \W(\w+)/.exec(call.arguments[0])[1]);
  assert.deepEqual(unknown, ['badLuck', 'hintMove']);
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { ENGLISH_TRANSLATOR as t } from '../../src/core/i18n/translator.js';
import { parseLayout, toLayout } from '../../src/engine/layout.js';
import { replay } from '../../src/engine/record.js';
import { distinctActionName } from '../../src/features/coach/move-words.js';
import { reasonWords } from '../../src/features/coach/review/analysis-words.js';
import { proofWords } from '../../src/features/coach/review/proof-words.js';
import { Proof } from '../../src/features/coach/review/proof.js';
import { analyseWith } from '../../src/solver/analysis/analyse.js';
import { reviewWith } from '../../src/solver/review/review.js';
import { solve } from '../../src/solver/solve.js';
import { runInSlices } from '../../src/solver/worker/slices.js';
import { tableOf } from '../support/coach.js';
import { openGame } from '../support/headless.js';
import { fullOr } from '../support/quick.js';
import { after } from '../support/solver.js';

const benchGames = readFileSync(new URL('../../bench/lost-games.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const benchGame = (suits, seed) => benchGames.find((game) => game.suits === suits && game.seed === seed);

const recordOf = ({ suits, seed, actions }) => ({
  ...{ v: 1, id: 'bench', variant: 'spider', suits, seed, actions },
  ...{ seconds: 0, undos: 0, hints: 0, assisted: false },
});

/** Counts, from a written layout, what a player would count on the table after the moves of a line. */
function countsAfter(start, line) {
  const position = line.filter((action) => action !== 'deal').reduce(after, start);
  const { columns } = toLayout(position);
  const rank = (card) => 'A23456789TJQK'.indexOf(card[0]);
  const pairs = columns.flatMap((column, index) => {
    const faceUp = column.split('|').at(-1).trim().split(' ');
    const falling = faceUp.slice(1).map((card, at) => [faceUp[at], card]);
    return position.columns[index].cards.length ? falling.filter(([base, card]) => rank(base) === rank(card) + 1) : [];
  });
  const joined = pairs.filter(([base, card]) => base[1] === card[1]).length;
  return {
    runs: position.runs.length,
    spaces: position.columns.filter(({ cards }) => !cards.length).length,
    hidden: position.columns.reduce((sum, { down }) => sum + down, 0),
    joined,
    mixed: pairs.length - joined,
  };
}

function assertTrue(sentence, position, { played, better }) {
  const n = Number(/\d+/.exec(sentence)?.[0]);
  const [start, yours, theirs, soon] = [[], played, better, better.slice(0, n)].map((line) =>
    countsAfter(position, line),
  );
  const claims = [
    [/You dealt/, () => played.at(-1) === 'deal'],
    [/finished a run/, () => soon.runs > yours.runs],
    [/emptied a column/, () => soon.spaces > start.spaces && yours.spaces <= start.spaces],
    [/turned a card/, () => soon.hidden < start.hidden && yours.hidden === start.hidden],
    [/tidied the table first/, () => n > 0 && better.filter((action) => action !== 'deal').length === n],
    [/used up a space/, () => yours.spaces < start.spaces],
    [/more columns? empty/, () => theirs.spaces - yours.spaces === n],
    [/on another suit/, () => yours.mixed - theirs.mixed === n],
    [/own suit/, () => theirs.joined - yours.joined === n],
  ];
  for (const [claim, holds] of claims) assert.ok(!claim.test(sentence) || holds(), sentence);
}

describe('what the coach says of a bench game', () => {
  for (const bench of fullOr(benchGames, [benchGame(2, 56)])) {
    it(`is what Hint gives after Try again, and true of both lines: ${bench.suits} suits, deal ${bench.seed}`, async () => {
      const record = recordOf(bench);
      const positions = replay(record, record.actions);
      const { mistakes } = await analyseWith(runInSlices, record);
      const { game } = await openGame('storage="none"');
      for (const mistake of mistakes.slice(0, 3)) {
        assertTrue(t(...reasonWords(positions[mistake.at], mistake)[0]), positions[mistake.at], mistake);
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
  const SLOWDOWN = 50;

  it('says so and blames no move, and a longer look loses nothing that was proven', async (test) => {
    // To a search, a slow processor is a fast clock.
    const now = performance.now.bind(performance);
    test.mock.method(performance, 'now', () => SLOWDOWN * now());
    const record = recordOf(benchGame(4, 26));
    const solver = { solve, review: (...request) => reviewWith(runInSlices, ...request) };
    const proof = new Proof(
      { requestUpdate() {} },
      { record, positions: replay(record, record.actions), searches: { run: (work) => work(solver) }, onFind() {} },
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

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { allEnglish } from '../../scripts/all-english.js';
import { beginReview } from '../../src/features/coach/review/game-review.js';
import { fairnessWords, outcomeWords } from '../../src/features/coach/review/review-words.js';
import { findSlips } from '../../src/features/coach/review/slips.js';
import { judgeFairness } from '../../src/features/coach/review/turning-point.js';
import { deal, parseLayout } from '../../src/engine/index.js';
import { replay } from '../../src/engine/record.js';
import { ENGLISH_TRANSLATOR as t } from '../../src/core/i18n/translator.js';
import { hintedLine } from '../../src/solver/hints/hints.js';
import { solve } from '../../src/solver/index.js';
import { recordOf } from '../support/cases.js';
import { tableOf, TRAP } from '../support/coach.js';
import { move } from '../support/games.js';
import { after, assertWins } from '../support/solver.js';
import { slow } from '../support/quick.js';

await allEnglish();

const slipsOf = (origin, actions) => findSlips(replay(origin, actions), actions, new AbortController().signal);

describe('the slips of a game', () => {
  it('include a drop on another suit when its own was free', async () => {
    const layout = tableOf('SH', 'AS | 7H', 'AH | 8S', '2S | 8H');
    assert.deepEqual(await slipsOf({ layout }, [move(0, 1)]), [{ kind: 'slipSuit', at: 0, instead: move(0, 2) }]);
    assert.deepEqual(await slipsOf({ layout }, [move(0, 2)]), []);
  });

  it('include a space filled by a card that had a home', async () => {
    const layout = tableOf('SH', 'AS | 7H', '', '| KH 8H');
    assert.deepEqual(await slipsOf({ layout }, [move(0, 1)]), [{ kind: 'slipSpace', at: 0, instead: move(0, 2) }]);
  });

  it('include a deal while a card could be turned', async () => {
    const [slip] = await slipsOf({ variant: 'spider', suits: 1, seed: 1 }, ['deal']);
    const start = deal({ suits: 1, seed: 1 });
    const { from } = slip.instead;
    assert.deepEqual(
      [slip.kind, after(start, slip.instead).columns[from].down],
      ['slipDeal', start.columns[from].down - 1],
    );
  });

  slow(it)('leave out whatever the hints would have played', async () => {
    const origin = { variant: 'spider', suits: 2, seed: 1 };
    const actions = [];
    let position = deal(origin);
    while (actions.length < 80 && hintedLine(position).length) {
      actions.push(hintedLine(position)[0]);
      position = after(position, actions.at(-1));
    }
    assert.ok(actions.length > 40);
    assert.deepEqual(await slipsOf(origin, actions), []);
  });
});

describe('a turning point', () => {
  const start = parseLayout(TRAP);

  it('was no luck if the hints keep the win, which then begins with their moves', async () => {
    const { hints, line } = await judgeFairness(start, 'deal', solve);
    assert.deepEqual([hints, line[0]], ['hintsKept', hintedLine(start)[0]]);
    assertWins(start, { verdict: 'winnable', actions: line });
  });

  it('was luck if the hints play the same, or find no win either', async () => {
    assert.deepEqual(await judgeFairness(start, hintedLine(start)[0], solve), { hints: 'hintsSame' });
    assert.deepEqual(await judgeFairness(start, 'deal', async () => ({ verdict: 'unknown' })), {
      hints: 'hintsMissed',
    });
  });
});

describe("a review's words", () => {
  const begun = beginReview(recordOf({ variant: 'spider', suits: 4, seed: 1, actions: Array(5).fill('deal') }));
  const said = (words, found) =>
    words({ ...begun, searching: false, isSettled: true, line: ['deal'], ...found })
      .map((phrase) => t(...phrase))
      .join(' ');

  it('call a position lost only where that is proven', () => {
    assert.equal(
      said(outcomeWords, { lastWinnable: 2, firstLost: 3 }),
      'Move 3 lost the game. Until then you could win.',
    );
    assert.equal(
      said(outcomeWords, { lastWinnable: 2, firstLost: 5 }),
      'You could win until move 3. After it, no win was found. From move 5 the game is lost.',
    );
    for (const lastWinnable of [null, 2, 5]) assert.doesNotMatch(said(outcomeWords, { lastWinnable }), /lost/);
  });

  it('speak of luck only where the hints fail too, and a card was hidden', () => {
    assert.match(said(fairnessWords, { lastWinnable: 2, hints: 'hintsSame' }), /luck/);
    assert.doesNotMatch(said(fairnessWords, { lastWinnable: 2, hints: 'hintsKept' }), /luck/);
    const positions = replay({ layout: TRAP }, ['deal']);
    assert.equal(
      said(fairnessWords, { lastWinnable: 1, hints: 'hintsSame', positions }),
      'The hints would have played the same.',
    );
  });
});

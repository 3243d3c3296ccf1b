import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { playCasually } from '../../bench/casual-player.js';
import { allEnglish } from '../../build/all-english.js';
import { makeTranslator } from '../../src/core/i18n/translator.js';
import { deal, legalActions } from '../../src/engine/index.js';
import { replay } from '../../src/engine/record.js';
import { listedChoices, summaryWords } from '../../src/features/coach/review/analysis-words.js';
import { litBy, reasonWords } from '../../src/features/coach/review/choice-words.js';
import { analyseGame } from '../../src/solver/analysis/analysis-search.js';
import { explain } from '../../src/solver/analysis/explain.js';
import { playLine } from '../../src/solver/analysis/lines.js';
import { firstLine } from '../../src/solver/hints/hinted-lines.js';
import { runToEnd } from '../../src/solver/search/work.js';
import { fullOr } from '../support/quick.js';
import { checkReason } from '../support/reason-checker.js';
import { after, seededRandom } from '../support/solver.js';

const t = makeTranslator('en', await allEnglish(), {});
const say = (phrases) => phrases.map((phrase) => t(...phrase));

const CASES = readFileSync(new URL('../cases/coach.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const MAX_ACTIONS = 150;
/** Fewer reshuffles only make the costs rougher, which brings more choices to be explained. */
const ROUGH_LOOKS = { glance: { reshuffles: 2, care: 0.05 }, closeLook: { reshuffles: 4, care: 0.05 } };

/** Follows the hints, but makes one action in five at random. */
function playMixed(start, random) {
  const [history, actions] = [[start], []];
  while (actions.length < MAX_ACTIONS) {
    const hinted = firstLine(history)?.steps[0].action;
    if (!hinted) break;
    const legal = legalActions(history.at(-1));
    actions.push(random(5) ? hinted : legal[random(legal.length)]);
    history.push(after(history.at(-1), actions.at(-1)));
  }
  return actions;
}

/** A game with one deck costs a fraction of one with two, so only one game in ten is Spider. */
function gameOf(seed) {
  const variant = seed % 20 < 2 ? 'spider' : seed % 4 < 2 ? 'spiderette' : 'will-o-the-wisp';
  const origin = { variant, suits: [1, 2, 4][seed % 3], seed };
  const start = deal(origin);
  return { ...origin, actions: seed % 2 ? playCasually(start) : playMixed(start, seededRandom(seed)) };
}

/** Checks all that the coach would say of a game, and gives the forms of its sentences. */
function checkGame(game, looks) {
  const { actions } = game;
  const positions = replay(game, actions);
  const analysis = runToEnd(analyseGame({ start: positions[0], actions }, undefined, looks));
  const { chances, mistakes } = analysis;
  const listed = listedChoices(analysis);
  const forms = [];
  assert.doesNotMatch(say(summaryWords(analysis)).join(' '), /point|%/);
  for (const mistake of mistakes) {
    const { at, played, better, explanation } = mistake;
    const label = `${game.variant}, ${game.suits} suits, deal ${game.seed}, move ${at + 1}`;
    const [start, end] = [positions[at], at + played.length];
    const isLost = chances.slice(end).every((chance) => chance === 0);
    if (isLost) assert.ok(listed.includes(mistake), `${label} lost the game, and is not listed`);
    if (!firstLine(positions.slice(0, end + 1)) && chances[end] < 1) {
      const isSameUnseen = ({ down }, column) => down === start.columns[column].down;
      assert.equal(chances[end], 0, label);
      if (played.at(-1) !== 'deal' && positions[end].columns.every(isSameUnseen)) assert.equal(mistake.after, 0, label);
    }
    if (!explanation) {
      assert.ok(!listed.includes(mistake), label);
      continue;
    }
    const sentences = say(reasonWords(t, mistake));
    forms.push(...checkReason({ start, played, better, isLost }, sentences, litBy(mistake).ids, label));
    const isSaidHow = sentences.some((sentence) => /\d moves? would|^Start by/.test(sentence));
    assert.ok(isSaidHow || better.filter((action) => action !== 'deal').length <= 3, `${label} is too hard to find`);
  }
  return forms;
}

describe("the coach's reasons", () => {
  it('are true of the two tables, in games of careless players and of hints mixed with careless moves', () => {
    const games = fullOr(200 - CASES.length, 10);
    const forms = Array.from({ length: games }, (_, index) => checkGame(gameOf(index + 2), ROUGH_LOOKS)).flat();
    assert.ok(forms.length > games, `only ${forms.length} sentences`);
    assert.ok(new Set(forms).size >= fullOr(15, 4));
  });

  it('are true in games that were once explained badly', () => {
    for (const game of fullOr(CASES, CASES.slice(2, 3))) assert.ok(checkGame(game).length > 0);
  });

  /** The better moves are given here, so that the words don't depend on what the hints prefer. */
  function reasonIn(seed, move, playedCount, betterMoves, lostAt) {
    const game = CASES.find((each) => each.seed === seed);
    const start = replay(game, game.actions)[move - 1];
    const played = playLine(start, game.actions.slice(move - 1, move - 1 + playedCount));
    const actions = betterMoves.split(' ').map(([from, to, count]) => ({ from: +from, to: +to, count: +count }));
    const explanation = runToEnd(explain({ played, finished: played, better: playLine(start, actions), lostAt }));
    const mistake = { played: played.actions, explanation, lostGame: lostAt !== undefined };
    return say(reasonWords(t, mistake)).join(' ');
  }

  it('name the move that led to a dead end, and the first idea in a long way round it', () => {
    assert.match(
      reasonIn(107, 105, 7, '971 891 153 781 156 571 858 589 153', 0),
      /^You filled your only empty column with the 5 of hearts\. A dead end followed\. Start by getting the Ace of hearts onto/,
    );
    assert.equal(
      reasonIn(6, 55, 4, '211 245 295', 0),
      'You covered the Jack of spades, which the 10 of spades needed. A dead end followed.',
    );
  });

  it('name the card that a tidy move covered', () => {
    assert.equal(
      reasonIn(104, 70, 5, '272 252'),
      'You covered the 7 of spades. The 6 of spades could have gone there and turned a card.',
    );
  });

  it('count the fewest moves, however long the hints take', () => {
    assert.match(
      reasonIn(105, 40, 3, '092 011 912 697 681 987 591 151 911 091 804 981 076'),
      /^You dealt a row, but 1 move would have turned the card under the /,
    );
    assert.match(
      reasonIn(12, 48, 4, '801 611 641 893 183 571 461 751 061 571 913 601 641 672'),
      /3 moves would have turned the card under the /,
    );
  });

  it('are refused by the checker when they are false', () => {
    const game = CASES.find(({ seed }) => seed === 104);
    const start = replay(game, game.actions)[69];
    const better = [7, 5].map((to) => ({ from: 2, to, count: 2 }));
    const choice = { start, played: game.actions.slice(69, 74), better, isLost: false };
    const { id } = start.columns[3].cards.at(-1);
    for (const sentence of [
      'You filled your only empty column with the 6 of spades.',
      'You missed a chance: 2 moves would have turned the card under the 6 of spades.',
      'You missed a chance: the card under the 6 of spades could have been turned.',
      'Another line leaves the table readier for the next card.',
    ]) {
      assert.throws(() => checkReason(choice, [sentence], [id], ''), assert.AssertionError);
    }
  });
});

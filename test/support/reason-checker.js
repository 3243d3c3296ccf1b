// Checks the coach's English about a choice against the cards. It shares only the rules with the code that wrote it.
import assert from 'node:assert/strict';
import { legalActions } from '../../src/engine/index.js';
import { after } from './solver.js';

const SUITS = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' };
const RANKS = { 1: 'Ace', 11: 'Jack', 12: 'Queen', 13: 'King' };
const FINDABLE = 3;

const nameOf = ({ rank, suit }) => `${RANKS[rank] ?? rank} of ${SUITS[suit]}`;
const columnOf = ({ columns }, card) => columns.findIndex(({ cards }) => cards.includes(card));
const spacesIn = ({ columns }) => columns.filter(({ cards }) => !cards.length).length;
const hiddenIn = ({ columns }) => columns.flatMap(({ cards, down }) => cards.slice(0, down));
const lastCards = ({ columns }) => columns.flatMap(({ cards }) => cards.slice(-1));
const isNextOfSuit = (card, base) => base?.suit === card?.suit && base.rank === card.rank + 1;

function neighbour(position, card, step) {
  const cards = position.columns[columnOf(position, card)]?.cards ?? [];
  return cards[cards.indexOf(card) + step];
}
const under = (position, card) => neighbour(position, card, -1);
const over = (position, card) => neighbour(position, card, 1);

/** Each move of some actions, with its cards and the tables on both sides of it. */
function movesIn(start, actions) {
  let position = start;
  return actions
    .filter((action) => action !== 'deal')
    .map((move) => {
      const before = position;
      position = after(before, move);
      const [card, base] = [before.columns[move.from].cards.at(-move.count), before.columns[move.to].cards.at(-1)];
      return { card, base, before, after: position };
    });
}

/** Every table that one move leads to, without the use of a card in `hidden`. */
const nextTables = (position, hidden) =>
  legalActions(position)
    .filter((move) => move !== 'deal')
    .filter(({ from, to }) => [from, to].every((column) => !hidden.includes(position.columns[column].cards.at(-1))))
    .filter(
      ({ to }) =>
        position.columns.findIndex(({ cards }, at) => at === to || !cards.length) === to ||
        position.columns[to].cards.length,
    )
    .map((move) => after(position, move));

function canReach(position, hidden, isMet, moves) {
  if (isMet(position)) return true;
  return moves > 0 && nextTables(position, hidden).some((next) => canReach(next, hidden, isMet, moves - 1));
}

/** What each sentence claims. It is given the cards that the sentence names, and must give true. */
function claimsAbout({ start, played, better, isLost }) {
  const hidden = hiddenIn(start);
  const [myMoves, betterMoves] = [movesIn(start, played), movesIn(start, better)];
  const [mine, best] = [myMoves, betterMoves].map((moves) => moves.at(-1)?.after ?? start);
  const early = betterMoves.slice(0, FINDABLE);

  const gains = {
    turn: (card) => (table) => hidden.includes(under(start, card)) && !hiddenIn(table).includes(under(start, card)),
    space: (card) => (table) =>
      !under(start, card) && !table.columns[columnOf(start, card)].cards.length && spacesIn(table) > spacesIn(start),
    run: (king) => (table) => king.rank === 13 && table.runs.some((run) => run.includes(king)),
  };
  const couldHave = (isMet) => isMet(best) && !isMet(mine);
  const takes = (n, isMet) =>
    n <= FINDABLE && !isMet(mine) && canReach(start, hidden, isMet, n) && !canReach(start, hidden, isMet, n - 1);
  const iPut = (card, base) => under(mine, card) === base && under(start, card) !== base;
  const iCovered = (base) => !!over(mine, base) && iPut(over(mine, base), base);
  const iFilled = (card, test) =>
    myMoves.some((move) => move.card === card && !move.base && test(spacesIn(move.before))) &&
    columnOf(mine, card) >= 0 &&
    !under(mine, card);
  const oneMoveFrom = (table, isMet) => canReach(table, hidden, isMet, 1);
  const couldHaveGone = (base, card, isMet) =>
    iCovered(base) &&
    nextTables(best, hidden).some(
      (next) => isMet(next) && (under(next, card) === base || next.runs.at(-1)?.includes(card)),
    ) &&
    !oneMoveFrom(mine, isMet);
  const isCleared = (card) => (table) => !table.columns[columnOf(best, card)].cards.length;

  const missed = {
    '# moves? would have turned the card under the @': (n, card) => takes(n, gains.turn(card)),
    '# moves? would have emptied the column with the @': (n, card) => takes(n, gains.space(card)),
    '# moves? would have finished the run of $': (n, king) => takes(n, gains.run(king)),
    'the card under the @ could have been turned': (card) => couldHave(gains.turn(card)),
    'the column with the @ could have been emptied': (card) => couldHave(gains.space(card)),
    'the run of $ could have been finished': (king) => couldHave(gains.run(king)),
    'the @ could have joined the @': (card, base) =>
      isNextOfSuit(card, base) && couldHave((table) => under(table, card) === base),
  };
  const dealt = played.at(-1) === 'deal';
  const opening = dealt ? 'You dealt a row, but' : 'You missed a chance:';
  return {
    ...Object.fromEntries(Object.entries(missed).map(([words, claim]) => [`${opening} ${words}.`, claim])),
    'You took the @ off the @, its own suit.': (card, base) =>
      isNextOfSuit(card, base) && under(start, card) === base && couldHave((table) => under(table, card) === base),
    'You filled your only empty column with the @.': (card) => iFilled(card, (n) => n === 1) && !spacesIn(mine),
    'You used up an empty column on the @.': (card) =>
      iFilled(card, () => true) && (isLost || spacesIn(mine) < spacesIn(best)),
    'You covered the @, which the @ needed.': (base, card) =>
      iCovered(base) &&
      over(mine, base) !== card &&
      betterMoves.some((move) => move.card === card && move.base === base),
    'You covered the @. The @ could have gone there and turned a card.': (base, card) =>
      couldHaveGone(base, card, gains.turn(card)),
    'You covered the @. The @ could have gone there and emptied a column.': (base, card) =>
      couldHaveGone(base, card, isCleared(card)),
    'You covered the @, and had no other card of that rank to build on.': (base) =>
      iCovered(base) &&
      lastCards(best).includes(base) &&
      lastCards(mine).every((card) => hidden.includes(card) || card.rank !== base.rank),
    'You put the @ on the @, when it could have been on the @.': (card, base, own) =>
      iPut(card, base) && base.suit !== card.suit && isNextOfSuit(card, own) && under(best, card) === own,
    'You put the @ on the @, and mixed suits can’t move together.': (card, base) =>
      iPut(card, base) && base.suit !== card.suit && under(best, card) !== base,
    'You left the @ under the @, when it could have been free.': (base, card) =>
      isLost && under(mine, card) === base && columnOf(best, base) >= 0 && !over(best, base),
    'The next cards then led to a dead end.': () => isLost && (dealt || hiddenIn(mine).length < hidden.length),
    'A dead end followed.': () => isLost,
    'Start by getting the @ onto the @.': (card, base) =>
      early.some((move) => move.card === card && move.base === base),
    'Start by moving the @ into an empty column.': (card) => early[0].card === card && !early[0].base,
    'Start by emptying the column with the @.': (card) => early.some((move) => gains.space(card)(move.after)),
    'Deal a new row instead.': () => better[0] === 'deal',
  };
}

/** In a claim's words, `@` is a card, `$` is the suit of a run, which goes by its king, and `#` is a number. */
const patternOf = (words) =>
  new RegExp(`^${words.replace(/[@$#]/g, (mark) => ({ '@': '(\\w+ of \\w+)', $: '([a-z]+)', '#': '(\\d+)' })[mark])}$`);

/** Every way to read the names as lit cards, since a card may have a twin. */
function readings([name, ...rest], lit) {
  if (!name) return [[]];
  const wanted = name.includes(' ') ? name : `King of ${name}`;
  const meanings = /^\d+$/.test(name) ? [Number(name)] : lit.filter((card) => nameOf(card) === wanted);
  return meanings.flatMap((meaning) => readings(rest, lit).map((others) => [meaning, ...others]));
}

/**
 * Asserts that each sentence is true of lit cards that were face up, and that no other card is lit. It gives the forms
 * of words that it met.
 */
export function checkReason(choice, sentences, litIds, label) {
  const faceUp = choice.start.columns.flatMap(({ cards, down }) => cards.slice(down));
  const lit = litIds.map(
    (id) => faceUp.find((card) => card.id === id) ?? assert.fail(`${label}: a hidden card is lit`),
  );
  const claims = Object.entries(claimsAbout(choice));
  const named = new Set();
  const forms = sentences.map((sentence) => {
    const [words, claim] =
      claims.find(([each]) => patternOf(each).test(sentence)) ?? assert.fail(`${label}: ${sentence}`);
    const names = patternOf(words).exec(sentence).slice(1);
    assert.ok(
      readings(names, lit).some((cards) => claim(...cards)),
      `${label}: it is false that "${sentence}"`,
    );
    for (const name of names) named.add(name);
    return words;
  });
  for (const card of lit) {
    assert.ok(
      named.has(nameOf(card)) || named.has(SUITS[card.suit]),
      `${label}: the ${nameOf(card)} is lit for nothing`,
    );
  }
  return forms;
}

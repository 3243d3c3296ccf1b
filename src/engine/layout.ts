import { cardCode, makeColumn, makePosition, RANKS, RUN_LENGTH, sequenceLength } from './cards.js';
import { demand, expect, isObject } from './checks.js';
import { memoize } from './memoize.js';
import type { Card, Column, Layout, Position, Suit } from './types.js';

const MAX_CARDS = 104;
const MAX_TEXT = 5000;
const SUITS = 'SHDC';
const SYMBOLS = '♠♥♦♣♤♡♢♧';

/** Folds away what keyboards and editors add: full-width forms, emoji selectors and invisible marks. */
function tidy(text: unknown, place: string): string {
  expect(typeof text === 'string', place, 'text', text);
  demand(text.length <= MAX_TEXT, `${place}: longer than 5,000 characters`);
  return text.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
}

/** Reads cards onto the end of the pack, whose length numbers them. */
function readCards(text: string, place: string, pack: Card[]): Card[] {
  return (text.match(/[^\s,]+/g) ?? []).map((word) => {
    const [rankMark, suitMark, extra] = word.toUpperCase().replace(/^10/, 'T');
    const rank = RANKS.indexOf(rankMark) + 1;
    const suit = SUITS[(SUITS + SYMBOLS).indexOf(suitMark) % 4] as Suit | undefined;
    demand(rank && suit && !extra, `${place}: unknown card ${word.slice(0, 20)}`);
    demand(pack.length < MAX_CARDS, `${place}: the layout has more than ${MAX_CARDS} cards`);
    const card = Object.freeze({ id: pack.length, rank, suit });
    pack.push(card);
    return card;
  });
}

function readColumn(text: unknown, place: string, pack: Card[]): Column {
  const halves = tidy(text, place).split('|');
  demand(halves.length <= 2, `${place}: more than one "|"`);
  const down = halves.length > 1 ? readCards(halves[0], place, pack) : [];
  const up = readCards(halves[halves.length - 1], place, pack);
  demand(up.length || !down.length, `${place}: ends in a face-down card`);
  const column = makeColumn([...down, ...up], down.length);
  demand(sequenceLength(column) < RUN_LENGTH, `${place}: ends in a finished run`);
  return column;
}

function demandWholeSuits(pack: Card[]): void {
  demand(pack.length, 'layout: has no cards');
  for (const suit of SUITS) {
    const counts = [...RANKS].map((rank) => pack.filter((card) => cardCode(card) === rank + suit).length);
    const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
    const tally = (count: number): string => `${count} of ${RANKS[counts.indexOf(count)]}${suit}`;
    demand(
      fewest === most,
      `layout: the cards must make up whole suits, but it has ${tally(most)} and ${tally(fewest)}`,
    );
  }
}

/** The position of a layout whose cards need not make up whole suits. */
export function readLayout(layout: Layout): Position {
  expect(isObject(layout), 'layout', '{ columns, stock }', layout);
  const { columns, stock = '' } = layout;
  expect(Array.isArray(columns), 'layout columns', 'a list', columns);
  expect(columns.length >= 2 && columns.length <= 10, 'layout', '2 to 10 columns', columns.length);
  const pack: Card[] = [];
  const table = Array.from(columns, (text, index) => readColumn(text, `column ${index}`, pack));
  const rest = readCards(tidy(stock, 'stock'), 'stock', pack);
  return makePosition(table, rest, []);
}

/** The position that a typed layout describes. Throws an error that names the cause and the place. */
export function parseLayout(layout: Layout): Position {
  const position = readLayout(layout);
  demandWholeSuits([...position.columns.flatMap(({ cards }) => cards), ...position.stock]);
  return position;
}

const cardsText = memoize((cards: readonly Card[]) => cards.map(cardCode).join(' '));

function columnText({ cards, down }: Column): string {
  const text = cardsText(cards);
  // Each card takes two letters and a space.
  return text && `${text.slice(0, 3 * down)}| ${text.slice(3 * down)}`;
}

export const toLayout = ({ columns, stock }: Position): Layout => ({
  columns: columns.map(columnText),
  stock: cardsText(stock),
});

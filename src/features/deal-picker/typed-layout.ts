import { RANKS } from '../../engine/cards.js';
import { parseLayout, toLayout } from '../../engine/layout.js';
import type { Layout } from '../../engine/types.js';
import { refusal, type Refusal } from './typed-text.js';

export type TypedLayout = { kind: 'layout'; layout: Layout } | Refusal;

/** The box has one line, in which a semicolon stands for each line break. */
export const inOneLine = (text: string): string => text.replace(/;?\s*?\n/g, '; ');

const SUITS = 'SHDC♠♥♦♣♤♡♢♧';
const CARD = new RegExp(`^(10|[${RANKS}])([${SUITS}])$`);
const LABEL = /^\s*(STOCK\s*:?|(COL\w*\s*)?\d+[:.)])/;
const MOST_NAMED = 6;

const wordsOf = (text: string): string[] => text.match(/[^\s,;|/:"'`[\]{}]+/g) ?? [];

/** A layout as the element's `state` gives it, in JSON or as a console prints it. */
function fromCode(text: string): Layout | undefined {
  const columns = /COLUMNS\W*?(?:\(\d+\)\s*)?\[([^\]]*)/.exec(text)?.[1].match(/(["'`]).*?\1/g);
  const stock = /STOCK["']?\s*:\s*["'`]([^"'`]*)/.exec(text)?.[1] ?? '';
  return columns ? { columns: columns.map((column) => column.slice(1, -1)), stock } : undefined;
}

/** Each line is a column. The stock is the line that says so, or else a last one that alone has no bar. */
function fromLines(text: string): Layout {
  const lines = text.replace(/^[\s;/]+|[\s;/]+$/g, '').split(/[\n;/]/);
  const filled = lines.filter((line) => line.trim());
  const barless = filled.filter((line) => !line.includes('|'));
  const endsInStock = filled.length > 2 && barless.length === 1 && barless[0] === filled.at(-1);
  const stock = lines.find((line) => line.includes('STOCK')) ?? (endsInStock ? barless[0] : undefined);
  const columns = lines.filter((line) => line !== stock);
  // A blank line may set the stock apart, while one between two columns is an empty column.
  while (columns.length && !columns.at(-1)?.trim()) columns.pop();
  return { columns: columns.map((line) => line.replace(LABEL, '')), stock: stock?.replace(LABEL, '') ?? '' };
}

/** The cards that would make every suit among these whole. */
function missingFrom(words: string[]): string[] {
  const codes = words
    .map((word) => word.replace('10', 'T'))
    .map(([rank, suit]) => rank + SUITS[SUITS.indexOf(suit) % 4]);
  return [...SUITS.slice(0, 4)].flatMap((suit) => {
    const counts = [...RANKS].map((rank) => codes.filter((code) => code === rank + suit).length);
    return counts.flatMap((count, at) => Array<string>(Math.max(...counts) - count).fill(RANKS[at] + suit));
  });
}

/** Reads text that is mostly cards. It gives undefined for any other. */
export function readLayout(typed: string): TypedLayout | undefined {
  const text = typed
    .normalize('NFKC')
    .replace(/\p{DI}/gu, '')
    .toUpperCase();
  const layout = fromCode(text) ?? fromLines(text);
  const words = wordsOf([...layout.columns, layout.stock].join(' '));
  const cards = words.filter((word) => CARD.test(word));
  if (cards.length < 2 || cards.length <= words.length / 2) return undefined;
  const stranger = words.find((word) => !CARD.test(word));
  if (stranger) return refusal('notACard', { word: stranger.slice(0, 20) });
  const missing = missingFrom(cards);
  if (missing.length) {
    const named = missing.slice(0, MOST_NAMED).join(' ') + (missing.length > MOST_NAMED ? ' …' : '');
    return refusal('cardsMissing', { cards: named });
  }
  try {
    return { kind: 'layout', layout: toLayout(parseLayout(layout)) };
  } catch {
    return refusal('badColumns');
  }
}

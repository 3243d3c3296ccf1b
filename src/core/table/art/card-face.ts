import { cardCode, RANKS } from '../../../engine/cards.js';
import type { Card, Suit } from '../../../engine/types.js';
import { ace, backWeb, pips, SUIT_SHAPES, turnedIndex } from './card-art.js';
import { bust, court } from './card-courts.js';
import type { Drawing } from './card-paths.js';
import type { Geometry } from '../layout/geometry.js';

const JACK = 11;
/** Below this width, pips would be specks. */
const SMALL_CARD = 56;
/** Under a rank of more than this share of the card's width, there is room for one pip only. */
const LARGE_RANK = 0.45;

export type CardSize = Pick<Geometry, 'cardWidth' | 'cardHeight' | 'rank'>;

/**
 * The height of a large card's picture, in hundredths of the card's width, as `card.styles.ts` places it.
 * It is rounded so that a resize seldom redraws a card. A small card has none.
 */
export function pictureHeight({ cardWidth, cardHeight, rank }: CardSize): number | undefined {
  if (cardWidth < SMALL_CARD || rank > LARGE_RANK * cardWidth) return undefined;
  return 2 * Math.round((50 * (cardHeight - 1.15 * rank)) / cardWidth - 2.5);
}

type Attributes = Record<string, string>;

function fill(element: Element, attributes: Attributes, children: (Node | string)[]): Element {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const span = (attributes: Attributes, ...children: (Node | string)[]): Element =>
  fill(document.createElement('span'), attributes, children);

const svgElement = (tag: 'svg' | 'path', attributes: Attributes, ...children: Node[]): Element =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

const path = (d: string, attributes?: Attributes): Element => svgElement('path', { ...attributes, d });

const picture = (attributes: Attributes, drawing: Drawing): Element =>
  svgElement(
    'svg',
    { class: 'picture', preserveAspectRatio: 'xMidYMax', 'aria-hidden': 'true', ...attributes },
    ...drawing.map(([ink, d]) => path(d, { class: `ink-${ink}` })),
  );

function smallPicture(card: Card): Element {
  if (card.rank >= JACK) return picture({ class: 'picture bust', viewBox: '-25 0 50 49' }, bust(cardCode(card)));
  return picture({ viewBox: '-14 -12 28 24', preserveAspectRatio: 'xMidYMid' }, [['pips', SUIT_SHAPES[card.suit]]]);
}

function largePicture(card: Card, height: number): Element {
  const { rank, suit } = card;
  const drawing = rank >= JACK ? court(cardCode(card), suit, height) : rank > 1 ? pips(suit, rank, height) : ace(suit);
  return picture({ viewBox: `-46 ${-height / 2} 92 ${height}` }, [...drawing, ...turnedIndex(card, height)]);
}

export const suitMark = (suit: Suit): Element =>
  svgElement('svg', { viewBox: '-11 -11 22 22' }, path(SUIT_SHAPES[suit]));

function cornerIndex({ rank, suit }: Card): Element {
  const rankMark = rank === 10 ? span({ class: 'ten' }, '10') : RANKS[rank - 1];
  return span({ part: 'index', translate: 'no', 'aria-hidden': 'true' }, rankMark, suitMark(suit));
}

/** Twins, new games and the celebration copy a picture, which is far quicker than drawing it again. */
const pictures = new Map<string, Element>();
/** This is room for a deck at each of three sizes. */
const MAX_PICTURES = 156;

/** The picture that all cards of this face and size copy. With no height it is small, and has one pip or a head. */
export function pictureOf(card: Card, height: number | undefined): Element {
  const key = `${cardCode(card)} ${height}`;
  const drawn = pictures.get(key) ?? (height ? largePicture(card, height) : smallPicture(card));
  if (pictures.size === MAX_PICTURES) pictures.clear();
  pictures.set(key, drawn);
  return drawn;
}

/** The contents of a card that lies face up. */
export const cardFace = (card: Card, height: number | undefined): Node[] => [
  cornerIndex(card),
  pictureOf(card, height).cloneNode(true),
];

let back: Element | undefined;

/** Copying the web is quicker than building it for each of some fifty backs. The other patterns are CSS backgrounds. */
export function cardBack(): Node[] {
  back ??= svgElement(
    'svg',
    { class: 'pattern', viewBox: '-44 -64 88 128', preserveAspectRatio: 'xMidYMid slice' },
    path(backWeb()),
  );
  return [back.cloneNode(true)];
}

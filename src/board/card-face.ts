import { RANKS } from '../engine/cards.js';
import type { Card, Suit } from '../engine/types.js';
import { ARCH, FACE, FEATURES, pip, pips, PORTRAITS, SUIT_SHAPES, WEB } from './card-art.js';

const JACK = 11;
const WHOLE_CARD = '-50 0 100 140';
/** A small court shows head and shoulders only. */
const CLOSE_UP = '-46 -13 92 128.8';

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

function courtPaths({ rank, suit }: Card, small: boolean): Element[] {
  const { hair, robe, trim, gold } = PORTRAITS[rank - JACK];
  const layers = { hair, skin: FACE, robe, trim, features: FEATURES, gold };
  const portrait = Object.entries(layers).map(([name, d]) => path(d, { class: name }));
  if (small) return portrait;
  return [path(ARCH, { class: 'arch' }), ...portrait, path(pip(suit, 0, 122, 0.6), { class: 'trim' })];
}

function picture(card: Card, small: boolean): Element {
  const { rank, suit } = card;
  const isCourt = rank >= JACK;
  const paths = isCourt ? courtPaths(card, small) : [path(small ? pip(suit, 0, 96, 3) : pips(suit, rank))];
  const viewBox = isCourt && small ? CLOSE_UP : WHOLE_CARD;
  return svgElement('svg', { class: 'picture', viewBox, 'aria-hidden': 'true' }, ...paths);
}

export const suitMark = (suit: Suit): Element =>
  svgElement('svg', { viewBox: '-11 -11 22 22' }, path(SUIT_SHAPES[suit]));

function cornerIndex({ rank, suit }: Card): Element {
  const rankMark = rank === 10 ? span({ class: 'ten' }, '10') : RANKS[rank - 1];
  return span({ part: 'index', translate: 'no', 'aria-hidden': 'true' }, rankMark, suitMark(suit));
}

/** The contents of a card that lies face up. A small one has a single large pip. */
export const cardFace = (card: Card, small: boolean): Element[] => [cornerIndex(card), picture(card, small)];

let web: Element | undefined;

/** Copying the web is quicker than building it for each of some fifty backs. */
export function cardBack(): Node[] {
  web ??= svgElement('svg', { class: 'web', viewBox: '-44 6 88 128', preserveAspectRatio: 'none' }, path(WEB));
  return [web.cloneNode(true)];
}

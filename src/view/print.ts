import { RANKS } from '../engine/cards.js';
import type { Card } from '../engine/types.js';
import { ARCH, FACE, FEATURES, pip, pips, PORTRAITS, SUIT_SHAPES, WEB } from './art.js';
import { create } from './dom.js';

const LAYERS = ['arch', 'hair', 'skin', 'robe', 'trim', 'features', 'gold', 'trim'];
const WHOLE = '-50 0 100 140';
/** A small court shows head and shoulders only. */
const CLOSE_UP = '-46 -13 92 128.8';

function picture({ rank, suit }: Card, small: boolean): Element[] {
  if (rank < 11) return [create('path', { d: small ? pip(suit, 0, 96, 3) : pips(suit, rank) })];
  const { hair, robe, trim, gold } = PORTRAITS[rank - 11];
  const [arch, token] = small ? ['', ''] : [ARCH, pip(suit, 0, 122, 0.6)];
  return [arch, hair, FACE, robe, trim, FEATURES, gold, token].flatMap((d, at) =>
    d ? create('path', { class: LAYERS[at], d }) : [],
  );
}

/** What is printed on a card, or on the back of one when no card is given. */
export function printOf(card: Card | undefined, small: boolean): Element[] {
  if (!card)
    return [
      create('svg', { class: 'web', viewBox: '-44 6 88 128', preserveAspectRatio: 'none' }, create('path', { d: WEB })),
    ];
  const { rank, suit } = card;
  return [
    create(
      'span',
      { part: 'index', translate: 'no', 'aria-hidden': 'true' },
      rank === 10 ? create('span', { class: 'ten' }, '10') : RANKS[rank - 1],
      create('svg', { viewBox: '-11 -11 22 22' }, create('path', { d: SUIT_SHAPES[suit] })),
    ),
    create(
      'svg',
      { class: 'picture', viewBox: small && rank > 10 ? CLOSE_UP : WHOLE, 'aria-hidden': 'true' },
      ...picture(card, small),
    ),
  ];
}

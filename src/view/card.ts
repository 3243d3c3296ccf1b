import { html, nothing, svg, type TemplateResult } from 'lit';
import { cardCode, RANKS } from '../engine/cards.js';
import type { Card } from '../engine/types.js';
import { ARCH, FACE, FEATURES, pip, pips, PORTRAITS, SUIT_SHAPES, WEB } from './art.js';
import type { Table } from './geometry.js';

/** Below this width, pips would be specks. */
export const isSmall = ({ cardWidth }: Table): boolean => cardWidth < 56;

const LAYERS = ['arch', 'hair', 'skin', 'robe', 'trim', 'features', 'gold', 'trim'];
const WHOLE = '-50 0 100 140';
/** A small court shows head and shoulders only. */
const CLOSE_UP = '-46 -13 92 128.8';

const BACK = html`<svg class="web" viewBox="-44 6 88 128" preserveAspectRatio="none"><path d=${WEB} /></svg>`;

function picture({ rank, suit }: Card, small: boolean): unknown {
  if (rank < 11) return svg`<path d=${small ? pip(suit, 0, 96, 3) : pips(suit, rank)} />`;
  const { hair, robe, trim, gold } = PORTRAITS[rank - 11];
  const [arch, token] = small ? ['', ''] : [ARCH, pip(suit, 0, 122, 0.6)];
  return [arch, hair, FACE, robe, trim, FEATURES, gold, token].map(
    (shape, at) => svg`<path class=${LAYERS[at]} d=${shape} />`,
  );
}

const faces = new Map<string, TemplateResult>();

/** What is printed on a card, or on the back of one when no card is given. */
export function cardInside(card: Card | undefined, small: boolean): TemplateResult {
  if (!card) return BACK;
  const key = cardCode(card) + small;
  const ten = card.rank === 10;
  const face =
    faces.get(key) ??
    html`<span part="index" translate="no" aria-hidden="true">
        <span class=${ten ? 'ten' : nothing}>${ten ? 10 : RANKS[card.rank - 1]}</span>
        <svg viewBox="-11 -11 22 22"><path d=${SUIT_SHAPES[card.suit]} /></svg>
      </span>
      <svg class="picture" viewBox=${small && card.rank > 10 ? CLOSE_UP : WHOLE} aria-hidden="true">
        ${picture(card, small)}
      </svg>`;
  faces.set(key, face);
  return face;
}

/** A card that is only for show: in the stock, on a finished run, or in flight. */
export const shownCard = (card: Card | undefined, table: Table): TemplateResult =>
  html`<div class="card ${card?.suit ?? 'back'}" part=${card ? 'card' : 'card face-down'} aria-hidden="true">
    ${cardInside(card, isSmall(table))}
  </div>`;

/** Sets lengths through the CSSOM, which a strict CSP allows where it blocks `style` attributes. */
export function setPixels(element: Element, lengths: Record<string, number>): void {
  const { style } = element as HTMLElement;
  for (const [name, pixels] of Object.entries(lengths)) style.setProperty(name, `${pixels}px`);
}

import { cardCode } from '../engine/cards.js';
import type { Card } from '../engine/types.js';
import { setAttributes, type Attributes } from './dom.js';
import type { Table } from './geometry.js';
import { printOf } from './print.js';

/** Below this width, pips would be specks. */
const SMALL = 56;

/** A card's element. It is made without Lit so that it can pass between columns, which costs far less than a new one. */
export class CardView {
  readonly element = document.createElement('div');
  #printed?: string;
  #attributes?: Attributes;

  /** Shows a face, or the back when no card is given. It is hidden from screen readers unless it gets a role. */
  showing(card: Card | undefined, { cardWidth }: Table, marks = '', more?: Attributes): HTMLElement {
    const { element } = this;
    const small = cardWidth < SMALL;
    const printed = card ? cardCode(card) + small : '';
    const attributes = {
      class: `card ${card?.suit ?? 'back'} ${marks}`,
      part: card ? 'card' : 'card face-down',
      'aria-hidden': !more?.role && 'true',
      ...more,
    };
    if (printed !== this.#printed) element.replaceChildren(...printOf(card, small));
    setAttributes(element, attributes, this.#attributes);
    this.#printed = printed;
    this.#attributes = attributes;
    return element;
  }
}

/** Gives the same view for the same number, making it when first asked. */
export function makeDeck(): (id: number) => CardView {
  const views: CardView[] = [];
  return (id) => (views[id] ??= new CardView());
}

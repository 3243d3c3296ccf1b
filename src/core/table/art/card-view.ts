import { cardCode, RANKS } from '../../../engine/cards.js';
import type { Card } from '../../../engine/types.js';
import { cardBack, cardFace, pictureHeight, type CardSize } from './card-face.js';

const rankPart = (rank: string): string => `rank-${rank.toLowerCase()}`;
const suitPart = (suit: string): string => `suit-${suit.toLowerCase()}`;

/** The `exportparts` of any element whose shadow root holds cards. */
export const CARD_PARTS = [
  'card',
  'face-down',
  'index',
  ...[...RANKS].map(rankPart),
  ...[...'SHDC'].map(suitPart),
].join();

export interface CardLook {
  /** Without a card the back shows, and the element gives nothing away. */
  face?: Card;
  geometry: CardSize;
  /** A blank card is given no art, which saves time while nobody can see it. */
  blank?: boolean;
  classes?: Record<string, boolean>;
  /** A card is hidden from screen readers unless it is an option of a column. */
  option?: { id: string; label: string; description?: string; selected: boolean };
}

/**
 * A card's lasting element. It is the one thing here that Lit does not render: a template belongs to one column,
 * and passing an element between columns was measured to cost far less than building and styling a new one.
 */
export class CardView {
  element = document.createElement('div');
  /** This names the face or back that the element now holds. */
  #art?: string;

  show({ face, geometry, blank, classes = {}, option }: CardLook): HTMLElement {
    // Orca goes on placing an element in its old column if it turns into another card as it moves, as in a new game.
    const { card } = this.element.dataset;
    if (face && card && card !== cardCode(face)) this.element = document.createElement('div');
    const height = pictureHeight(geometry);
    const marks: Record<string, boolean> = { ...classes, small: !!face && !height };
    if (!blank) this.#drawArt(face, height);
    this.#setAttributes({
      class: ['card', face?.suit ?? 'back', ...Object.keys(marks).filter((name) => marks[name])].join(' '),
      part: face ? `card ${rankPart(RANKS[face.rank - 1])} ${suitPart(face.suit)}` : 'card face-down',
      'data-card': face && option ? cardCode(face) : null,
      id: option?.id ?? null,
      role: option ? 'option' : null,
      'aria-label': option?.label ?? null,
      'aria-description': option?.description ?? null,
      'aria-selected': option ? String(option.selected) : null,
      'aria-hidden': option ? null : 'true',
    });
    return this.element;
  }

  #drawArt(face: Card | undefined, height: number | undefined): void {
    const art = face ? `${cardCode(face)} ${height}` : 'back';
    if (art !== this.#art) this.element.replaceChildren(...(face ? cardFace(face, height) : cardBack()));
    this.#art = art;
  }

  #setAttributes(attributes: Record<string, string | null>): void {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === this.element.getAttribute(name)) continue;
      if (value === null) this.element.removeAttribute(name);
      else this.element.setAttribute(name, value);
    }
  }
}

/** Keeps a view for each number, such as a card's id, and makes it when it is first asked for. */
export class CardViews {
  readonly #views: CardView[] = [];

  get(id: number): CardView {
    this.#views[id] ??= new CardView();
    return this.#views[id];
  }
}

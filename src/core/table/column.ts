import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { CardViews, type CardLook } from './art/card-view.js';
import { cardStyles } from './art/card.styles.js';
import { columnX, type Geometry } from './layout/geometry.js';
import { isImplied, rankOf } from './layout/stacking.js';
import { sequenceLength } from '../../engine/cards.js';
import type { Column } from '../../engine/types.js';
import { cardName } from '../i18n/names.js';
import { setPixels } from '../page/pixels.js';
import { define } from '../ui/define.js';
import { GameElement } from '../ui/game-element.js';
import { columnStyles } from './column.styles.js';

/** A card that shows less than this share of its strip has its face hidden, if its sequence implies it. */
const TUCKED_SHARE = 0.7;
/** The index of a printed card takes about this share of its height. */
const CROWDED_SHARE = 0.25;

/** The end of a column is marked when held cards may go there, a hint points there, or a deal needs it filled. */
export type EndMark = 'target' | 'hinted' | 'wanted';

/**
 * One column of cards. It is a listbox, which keeps the focus while its cards come and go. Its name never changes, since a
 * screen reader would say it again over the news of a move. The group inside spares the player "list with 1 item".
 */
export class SpiderColumn extends GameElement<{ 'column-focus': { ringShows: boolean }; 'column-blur': undefined }> {
  static override styles = [cardStyles, columnStyles];

  /** Which column this is, from 0. */
  @property({ attribute: false }) index = 0;
  @property({ attribute: false }) column!: Column;
  /** The top of each card. */
  @property({ attribute: false }) offsets!: readonly number[];
  @property({ attribute: false }) geometry!: Geometry;
  /** The cards' elements, which the columns of a board share. */
  @property({ attribute: false }) views = new CardViews();
  /** The index of the card that the keyboard's cursor is on, if that is in this column. */
  @property({ attribute: false }) cursor?: number;
  /** Whether the player has moved the cursor up or down, which has a screen reader follow it from card to card. */
  @property({ attribute: false }) isSteered = false;
  /** Whether to hide the focus ring, though the browser would show it. */
  @property({ attribute: false }) ringless = false;
  /** The index of the first card that is picked up. */
  @property({ attribute: false }) chosen?: number;
  /** The index of the first card that a hint would move. */
  @property({ attribute: false }) hinted?: number;
  /** The ids of further cards to light up. */
  @property({ attribute: false }) lit?: readonly number[];
  @property({ attribute: false }) endMark?: EndMark;
  /** How many cards at the end can be picked up together. The rest are dimmed, and spoken as covered. */
  @property({ attribute: false }) movableLength = sequenceLength;
  /** Whether to leave out the cards' art for now. */
  @property({ attribute: false }) blank = false;

  readonly #listbox = createRef<HTMLElement>();
  readonly #list = createRef<HTMLElement>();

  override focus(options?: FocusOptions): void {
    this.#listbox.value?.focus(options);
  }

  protected override render(): TemplateResult {
    const { t, cursor } = this;
    const { cards, down } = this.column;
    const emptySlot = (): TemplateResult =>
      html`<div id="card-1" class="slot cursor" role="option" aria-selected="false" aria-label=${t('empty')}></div>`;
    return html`
      <div
        ${ref(this.#listbox)}
        class=${classMap({ filled: cards.length > 0, ringed: !this.ringless })}
        role="listbox"
        aria-multiselectable=${this.chosen !== undefined}
        aria-roledescription=${t('cards')}
        tabindex=${cursor === undefined ? -1 : 0}
        aria-label=${t('column', { column: this.index + 1, down, up: cards.length - down })}
        aria-activedescendant=${this.isSteered && (!down || cards.length > down) ? `card${cursor}` : nothing}
        @focus=${this.#onFocus}
        @blur=${() => this.fire('column-blur')}
      >
        <div ${ref(this.#list)} role="group">${cards.length ? nothing : emptySlot()}</div>
      </div>
      <div class="end ${this.endMark}"></div>
    `;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const { geometry } = this;
    const list = this.#list.value;
    if (changed.has('geometry') || changed.has('index')) {
      setPixels(this, { left: columnX(geometry, this.index), top: geometry.top, height: geometry.span });
    }
    if (!list) return;
    setPixels(this, { '--_rank': rankOf(this.column, this.offsets, geometry) });
    setPixels(list, { height: (this.offsets.at(-1) ?? 0) + geometry.cardHeight });
    this.#placeCards(list);
  }

  #onFocus({ target }: FocusEvent): void {
    this.fire('column-focus', { ringShows: (target as Element).matches(':focus-visible') });
  }

  /** Cards keep their elements as they pass between columns, so they are placed here and not by the template. */
  #placeCards(list: HTMLElement): void {
    const firstMovable = this.column.cards.length - this.movableLength(this.column);
    const elements = this.column.cards.map(({ id }, at) => {
      const element = this.views.get(id).show(this.#lookOf(at, at >= firstMovable));
      setPixels(element, { top: this.offsets[at] });
      return element;
    });
    // Those that are in order already stay untouched, since putting one back would cost its style and layout.
    let kept = 0;
    for (const element of list.querySelectorAll('.card')) {
      if (element === elements[kept]) kept++;
      else element.remove();
    }
    list.append(...elements.slice(kept));
  }

  #lookOf(at: number, isMovable: boolean): CardLook {
    const { t, column, offsets, geometry, blank, chosen = Infinity, hinted = Infinity } = this;
    if (at < column.down) return { geometry, blank };
    const card = column.cards[at];
    const classes = {
      blocked: !isMovable,
      tucked: isImplied(column, at) && offsets[at + 1] - offsets[at] < TUCKED_SHARE * geometry.strip,
      crowded: offsets[at + 1] - offsets[at] < CROWDED_SHARE * geometry.cardHeight,
      cursor: at === this.cursor,
      chosen: at >= chosen,
      hinted: at >= hinted || !!this.lit?.includes(card.id),
    };
    const label = isMovable ? cardName(t, card) : t('blocked', { card: cardName(t, card) });
    const description = at && at === column.down ? t('cardsDown', { n: at }) : undefined;
    const option = { id: `card${at}`, label, description, selected: at >= chosen };
    return { face: card, geometry, blank, classes, option };
  }
}

define('spider-column', SpiderColumn);

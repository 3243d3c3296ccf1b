import { html, noChange, nothing, type TemplateResult } from 'lit';
import { cardCode, sequenceLength } from '../engine/cards.js';
import type { Card, Column } from '../engine/types.js';
import { cardInside, isSmall, setPixels } from '../view/card.js';
import { cardStyles } from '../view/card.styles.js';
import { columnX } from '../view/geometry.js';
import type { Scene } from '../view/scene.js';
import { isImplied } from '../view/stacking.js';
import { cardName } from '../view/translator.js';
import { Child } from './child.js';
import { columnStyles } from './spider-column.styles.js';

/** What is marked in a column: the index of a card, or a mark on the column's end. */
interface Marks {
  cursor?: number;
  chosen?: number;
  hinted?: number;
  end?: 'target' | 'hinted' | 'wanted';
}

/** One column of cards: a listbox, which keeps the focus while its cards come and go. */
export class SpiderColumn extends Child {
  static override styles = [cardStyles, columnStyles];

  /** Set by the root, which then has the column drawn. */
  index = 0;
  #scene!: Scene;
  #marks: Marks = {};
  #drawnCards = 0;

  get #column(): Column {
    return this.#scene.position.columns[this.index];
  }

  protected override inputs(): unknown[] {
    const { board, t } = this.app;
    // A column that the root has just dropped may still be due an update.
    if (!board.scene?.offsets[this.index]) return [];
    this.#scene = board.scene;
    this.#marks = this.#findMarks();
    return [this.#scene.offsets[this.index], t, ...Object.values(this.#marks)];
  }

  protected override render(): TemplateResult {
    const { t, keys } = this.app;
    const { cards, down } = this.#column;
    const { cursor, end } = this.#marks;
    const firstMovable = cards.length - sequenceLength(this.#column);
    return html`<div
        role="listbox"
        tabindex=${cursor === undefined ? -1 : 0}
        aria-label=${t('column', { column: this.index + 1, down, up: cards.length - down })}
        aria-activedescendant="card${cursor ?? cards.length - 1}"
        @focus=${(event: Event) => keys.columnFocused(this.index, (event.target as Element).matches(':focus-visible'))}
        @blur=${() => keys.columnFocused(keys.cursor.column, false)}
      >
        ${
          cards.length
            ? cards.map((card, at) => this.#card(card, at, at >= firstMovable))
            : html`<div
                id="card-1"
                class="slot cursor"
                role="option"
                aria-selected="false"
                aria-label=${t('empty')}
              ></div>`
        }
      </div>
      <div class="end ${end}"></div>`;
  }

  protected override updated(): void {
    const { table, offsets } = this.#scene;
    const tops = offsets[this.index];
    this.#drawnCards = this.#column.cards.length;
    const last = tops[tops.length - 1];
    setPixels(this, { left: columnX(table, this.index), top: table.top, height: table.span });
    const [list, end] = this.renderRoot.querySelectorAll('[role=listbox],.end');
    setPixels(list, { height: last + table.cardHeight });
    setPixels(end, { top: last });
    list.querySelectorAll('.card').forEach((card, at) => setPixels(card, { top: tops[at] }));
  }

  #findMarks(): Marks {
    const { keys, hand, hinter, notices } = this.app;
    const here = (spot?: { column: number; index: number }): number | undefined =>
      spot?.column === this.index ? spot.index : undefined;
    const hint = hinter.shown;
    let end: Marks['end'];
    if (hand.chosen && hand.targets(hand.chosen).includes(this.index)) end = 'target';
    else if (typeof hint?.action === 'object' && hint.action.to === this.index) end = 'hinted';
    else if (notices.current?.say[0] === 'empty-column' && !this.#column.cards.length) end = 'wanted';
    return { cursor: here(keys.cursor), chosen: here(hand.chosen), hinted: here(hint?.from), end };
  }

  #card(card: Card, at: number, movable: boolean): unknown {
    const { t } = this.app;
    const { table, offsets } = this.#scene;
    const { cursor, chosen = Infinity, hinted = Infinity } = this.#marks;
    const up = at >= this.#column.down;
    const shows = offsets[this.index][at + 1] - offsets[this.index][at];
    const classes = [
      up ? card.suit : 'back',
      up && !movable && 'blocked',
      shows < 0.7 * table.strip && isImplied(this.#column, at) && 'tucked',
      at === cursor && 'cursor',
      at >= chosen && 'chosen',
      at >= hinted && 'hinted',
    ]
      .filter(Boolean)
      .join(' ');
    // A card beyond the last render's end has a new element, which needs everything.
    if (!this.changed(at, [card, classes, table, t]) && at < this.#drawnCards) return noChange;
    const name = up ? cardName(t, card) : '';
    return html`<div
      id="card${at}"
      class="card ${classes}"
      part=${up ? 'card' : 'card face-down'}
      data-card=${up ? cardCode(card) : nothing}
      role=${up ? 'option' : nothing}
      aria-hidden=${up ? nothing : 'true'}
      aria-selected=${up ? at >= chosen : nothing}
      aria-label=${up ? (movable ? name : t('blocked', { card: name })) : nothing}
    >
      ${cardInside(up ? card : undefined, isSmall(table))}
    </div>`;
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import { cardCode, sequenceLength } from '../engine/cards.js';
import type { Card, Column } from '../engine/types.js';
import { cardStyles } from '../view/card.styles.js';
import { setPixels } from '../view/dom.js';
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
            ? nothing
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
    const { deck } = this.app.board;
    const { table, offsets } = this.#scene;
    const { cards } = this.#column;
    const list = this.renderRoot.firstElementChild as Element;
    if (this.changed('table', [table]))
      setPixels(this, { left: columnX(table, this.index), top: table.top, height: table.span });
    setPixels(list, { height: (offsets[this.index].at(-1) ?? 0) + table.cardHeight });

    let kept = 0;
    for (const element of list.querySelectorAll('.card')) {
      if (cards[kept] && element === deck(cards[kept].id).element) kept++;
      else element.remove();
    }
    const firstMovable = cards.length - sequenceLength(this.#column);
    cards.forEach((card, at) => {
      this.#drawCard(card, at, at >= firstMovable, at >= kept);
      if (at >= kept) list.append(deck(card.id).element);
    });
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

  #drawCard(card: Card, at: number, movable: boolean, arrives: boolean): void {
    const { t, board } = this.app;
    const { table, offsets } = this.#scene;
    const { cursor, chosen = Infinity, hinted = Infinity } = this.#marks;
    const up = at >= this.#column.down;
    const top = offsets[this.index][at];
    const marks = [
      up && !movable && 'blocked',
      offsets[this.index][at + 1] - top < 0.7 * table.strip && isImplied(this.#column, at) && 'tucked',
      at === cursor && 'cursor',
      at >= chosen && 'chosen',
      at >= hinted && 'hinted',
    ]
      .filter(Boolean)
      .join(' ');
    if (!this.changed(at, [card, up, top, marks, table, t]) && !arrives) return;
    const option = up && {
      'data-card': cardCode(card),
      role: 'option',
      'aria-selected': String(at >= chosen),
      'aria-label': movable ? cardName(t, card) : t('blocked', { card: cardName(t, card) }),
    };
    const element = board.deck(card.id).showing(up ? card : undefined, table, marks, { id: `card${at}`, ...option });
    setPixels(element, { top });
  }
}

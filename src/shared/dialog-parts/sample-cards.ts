import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { backStyles } from '../../core/table/art/card-backs.styles.js';
import { CARD_PARTS, CardViews } from '../../core/table/art/card-view.js';
import { cardStyles } from '../../core/table/art/card.styles.js';
import { RANKS } from '../../engine/cards.js';
import type { Card, Suit } from '../../engine/types.js';
import { setPixels } from '../../core/page/pixels.js';
import type { Back } from '../../core/storage/profile/settings.js';
import { define } from '../../core/ui/define.js';
import { StyledElement } from '../../core/ui/styled-element.js';

/** A small picture made of cards. Its lengths are in pixels. */
export interface Sample {
  width: number;
  height: number;
  cardWidth: number;
  /** Each card's code, such as `TS` or `back`, and its corner. */
  cards: [code: string, left: number, top: number][];
  /** A path that is drawn over the cards, such as an arrow. */
  marks?: string;
  /** Without this, the backs are those on the table. */
  back?: Back;
}

const faceOf = (code: string): Card | undefined =>
  code === 'back' ? undefined : { id: 0, rank: RANKS.indexOf(code[0]) + 1, suit: code[1] as Suit };

const styles = css`
  :host {
    position: relative;
    display: block;
    flex: none;
    direction: ltr;
    --_radius: calc(var(--_width) * 0.09);
  }

  .marks {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
`;

/** Shows real cards in a dialog. Its shadow root keeps the cards' styles and the dialogs' apart. */
export class SpiderSampleCards extends StyledElement {
  static override styles = [cardStyles, backStyles, styles];

  @property({ attribute: false }) sample!: Sample;

  readonly #views = new CardViews();

  protected override render(): TemplateResult {
    const { width, height, cardWidth, cards, marks, back } = this.sample;
    const geometry = { cardWidth, cardHeight: Math.round(1.4 * cardWidth), rank: Math.round(0.44 * cardWidth) };
    setPixels(this, { width, height, '--_width': cardWidth, '--_height': geometry.cardHeight });
    const elements = cards.map(([code, left, top], at) => {
      const element = this.#views.get(at).show({ face: faceOf(code), geometry });
      setPixels(element, { left, top, 'font-size': geometry.rank });
      return element;
    });
    return html`<div class=${back ? `${back}-back` : nothing} aria-hidden="true">
      ${elements}${marks ? html`<svg class="marks"><path d=${marks}></path></svg>` : nothing}
    </div>`;
  }
}

define('spider-sample-cards', SpiderSampleCards);

export const sampleCards = (sample: Sample): TemplateResult =>
  html`<spider-sample-cards exportparts=${CARD_PARTS} .sample=${sample}></spider-sample-cards>`;

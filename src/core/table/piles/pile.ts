import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { CardViews } from '../art/card-view.js';
import { cardStyles } from '../art/card.styles.js';
import { fanPoint, type Fan, type Geometry } from '../layout/geometry.js';
import type { Card } from '../../../engine/types.js';
import { setPixels } from '../../page/pixels.js';
import { GameElement } from '../../ui/game-element.js';
import { pileStyles } from './pile.styles.js';

/** A fan of cards beside or below the columns, over its empty places. It sizes itself to hold them. */
export abstract class Pile<Events = object> extends GameElement<Events> {
  static override styles = [cardStyles, pileStyles];

  @property({ attribute: false }) geometry!: Geometry;

  protected readonly views = new CardViews();

  protected abstract get fan(): Fan;

  /** How many places of the fan the pile takes up, with or without cards. */
  protected abstract get size(): number;

  protected renderSlots(count: number): TemplateResult[] {
    return Array.from({ length: count }, () => html`<div class="slot"></div>`);
  }

  /** Each card of the fan is a face, or undefined for a back. */
  protected renderCards(faces: (Card | undefined)[]): HTMLElement[] {
    return faces.map((face, at) => this.views.get(at).show({ face, geometry: this.geometry }));
  }

  protected override updated(): void {
    const { fan } = this;
    const { cardWidth, cardHeight } = this.geometry;
    const points = Array.from({ length: Math.max(1, this.size) }, (_, at) => fanPoint(fan, at));
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    const width = Math.max(...xs) - left + cardWidth * fan.scale;
    const height = Math.max(...ys) - top + cardHeight * fan.scale;
    setPixels(this, { left, top, width, height });
    this.style.setProperty('--_scale', String(fan.scale));
    for (const kind of ['.slot', '.card']) {
      this.renderRoot.querySelectorAll<HTMLElement>(kind).forEach((element, at) => {
        setPixels(element, { left: xs[at] - left, top: ys[at] - top });
      });
    }
  }
}

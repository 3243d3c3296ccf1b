import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { CardViews } from '../../board/card-view.js';
import { cardStyles } from '../../board/card.styles.js';
import { fanPoint, type Fan, type Geometry } from '../../board/geometry.js';
import type { Card } from '../../engine/types.js';
import { setPixels } from '../../page/pixels.js';
import { GameElement } from '../game-element.js';
import { pileStyles } from './pile.styles.js';

/** A fan of cards beside or below the columns, or an empty slot. It sizes itself to hold them. */
export abstract class Pile<Events = object> extends GameElement<Events> {
  static override styles = [cardStyles, pileStyles];

  @property({ attribute: false }) geometry!: Geometry;

  protected readonly views = new CardViews();

  protected abstract get fan(): Fan;

  /** Each card of the fan is a face, or undefined for a back. */
  protected renderCards(faces: (Card | undefined)[]): HTMLElement[] | TemplateResult {
    if (!faces.length) return html`<div class="slot"></div>`;
    return faces.map((face, at) => this.views.get(at).show({ face, geometry: this.geometry }));
  }

  protected override updated(): void {
    const { fan } = this;
    const { pileScale, cardWidth, cardHeight } = this.geometry;
    const cards = this.renderRoot.querySelectorAll<HTMLElement>('.card, .slot');
    const end = fanPoint(fan, cards.length - 1);
    const left = Math.min(fan.x, end.x);
    const top = Math.min(fan.y, end.y);
    const width = Math.abs(end.x - fan.x) + cardWidth * pileScale;
    const height = Math.abs(end.y - fan.y) + cardHeight * pileScale;
    setPixels(this, { left, top, width, height });
    cards.forEach((card, at) => {
      const { x, y } = fanPoint(fan, at);
      setPixels(card, { left: x - left, top: y - top });
      card.style.scale = String(pileScale);
    });
  }
}

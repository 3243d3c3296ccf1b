import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Fan } from '../layout/geometry.js';
import type { Position } from '../../../engine/types.js';
import { define } from '../../ui/define.js';
import { Pile } from './pile.js';

/** A place for each run that wins the game, and on it the king of a finished one. */
export class SpiderRuns extends Pile {
  @property({ attribute: false }) runs: Position['runs'] = [];
  /** How many runs win the game. */
  @property({ attribute: false }) total = 0;

  protected override get fan(): Fan {
    return this.geometry.runs;
  }

  protected override get size(): number {
    return Math.max(this.total, this.runs.length);
  }

  /** The element that stands for a run, so that it can be kept unseen while the run's cards fly to it. */
  elementOf(run: number): HTMLElement {
    return this.views.get(run).element;
  }

  protected override render(): TemplateResult {
    const label = this.t('runsDone', { n: this.runs.length, total: this.total });
    return html`<div role="img" aria-label=${label}>
      ${this.renderSlots(this.total)}${this.renderCards(this.runs.map(([king]) => king))}
    </div>`;
  }
}

define('spider-runs', SpiderRuns);

import { html, svg, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { GameReview, Verdict } from './game-review.js';
import { plotOf } from './plot.js';

export interface GraphOptions {
  review: GameReview;
  at: number;
  label: string;
  /** What a screen reader says of the position under the scrubber. */
  valueText: string;
  onSeek(at: number): void;
}

/**
 * The game's progress, coloured by verdict, which is also the scrubber. An unseen range input gives it keys and speech.
 * The pointer is read here, since on iOS such an input follows only a finger that starts on its thumb.
 */
export function renderGraph({ review, at, label, valueText, onSeek }: GraphOptions): TemplateResult {
  const { positions, lastWinnable, firstLost, slips = [] } = review;
  const { curve, deals, runs, depths } = plotOf(positions);
  const last = positions.length - 1;
  const x = (moves: number): string => `${(100 * moves) / last}%`;
  const y = (moves: number): string => `${100 * depths[moves]}%`;

  /** A nested viewport cuts the curve down to the positions that share a verdict. */
  function zone(verdict: Verdict, first: number, end: number): unknown {
    const from = Math.max(0, first - 0.5);
    const width = Math.min(last, end - 0.5) - from;
    return width > 0
      ? svg`<svg class=${verdict} x=${x(from)} width=${x(width)} viewBox="${from} 0 ${width} 1" preserveAspectRatio="none">
      <rect x=${from} width=${width} height="1"></rect>
      <polygon points="0,1 ${curve} ${last},1"></polygon>
      <polyline points=${curve}></polyline>
    </svg>`
      : '';
  }

  function seekPointer({ currentTarget, clientX, pointerId }: PointerEvent): void {
    const graph = currentTarget as HTMLElement;
    if (!graph.hasPointerCapture(pointerId)) return;
    const { left, width } = graph.getBoundingClientRect();
    const to = Math.round(last * Math.min(1, Math.max(0, (clientX - left) / width)));
    if (to !== at) onSeek(to);
  }

  function press(event: PointerEvent): void {
    if (event.button) return;
    const graph = event.currentTarget as HTMLElement;
    graph.setPointerCapture(event.pointerId);
    graph.querySelector('input')?.focus({ preventScroll: true });
    seekPointer(event);
  }

  const firstUnproven = (lastWinnable ?? -1) + 1;
  const lostFrom = firstLost ?? last + 1;
  return html`<div
    class="graph"
    @pointerdown=${press}
    @pointermove=${seekPointer}
    @mousedown=${(event: Event) => event.preventDefault()}
  >
    <input
      type="range"
      max=${last}
      aria-label=${label}
      aria-valuetext=${valueText}
      .value=${live(String(at))}
      @input=${({ target }: Event) => onSeek((target as HTMLInputElement).valueAsNumber)}
    />
    <svg aria-hidden="true">
      ${zone('provenWin', 0, firstUnproven)} ${zone('undecided', firstUnproven, lostFrom)}
      ${zone('provenLoss', lostFrom, last + 1)}
      ${deals.map((moves) => svg`<line class="deal" x1=${x(moves)} x2=${x(moves)} y2="100%"></line>`)}
      ${runs.map((moves) => svg`<circle class="run" cx=${x(moves)} cy=${y(moves)} r="3.5"></circle>`)}
      ${slips.map((slip) => svg`<line class="slipMark" x1=${x(slip.at)} x2=${x(slip.at)} y1="82%" y2="100%"></line>`)}
      <line class="cursor" x1=${x(at)} x2=${x(at)} y2="100%"></line>
      <circle class="knob" cx=${x(at)} cy="100%" r="6"></circle>
    </svg>
  </div>`;
}

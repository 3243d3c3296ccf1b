import { html, svg, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { memoize } from '../../../engine/memoize.js';
import type { Action } from '../../../engine/types.js';
import type { Mistake } from '../../../solver/analysis/analysis-types.js';
import type { Review } from '../../../solver/review/review-types.js';

export interface ScrubberOptions {
  /** How many actions the game has, and how many of them lead to the position on the table. */
  last: number;
  at: number;
  label: string;
  /** What a screen reader says of the position on the table. */
  valueText: string;
  onSeek(at: number): void;
}

/** How far across the graph the position after this many actions is. */
const across = (moves: number, last: number): string => `${(100 * moves) / (last || 1)}%`;
const down = (chance: number): string => `${100 * (1 - chance)}%`;

const curveOf = memoize((chances: readonly number[]): string =>
  chances.map((chance, at) => `${at},${(1 - chance).toFixed(3)}`).join(' '),
);

const onPaper = (picture: unknown, x: string): TemplateResult =>
  html`<svg aria-hidden="true">
    <rect class="paper" width="100%" height="100%" rx="4"></rect>
    <line class="cursor" x1=${x} x2=${x} y2="100%"></line>
    ${picture}
    <circle class="knob" cx=${x} cy="100%" r="6"></circle>
  </svg>`;

/** A picture of the game that only shows where a position lies. */
export const renderPicture = (picture: unknown, at: number, last: number): TemplateResult =>
  html`<div class="graph still">${onPaper(picture, across(at, last))}</div>`;

/**
 * A picture of the game from its first move to its last, along which the player picks a position. An unseen range input
 * gives it keys and speech. The pointer is read here, since on iOS such an input follows only a finger on its thumb.
 */
export function renderScrubber(
  picture: unknown,
  { last, at, label, valueText, onSeek }: ScrubberOptions,
): TemplateResult {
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
    ${onPaper(picture, across(at, last))}
  </div>`;
}

/** The chance of a win as far as it is known, with a dashed line at each deal and a number at each costly choice. */
export function drawChances(
  actions: readonly Action[],
  chances: readonly number[],
  mistakes: readonly Mistake[],
): unknown {
  const last = actions.length;
  const x = (moves: number): string => across(moves, last);
  const curve = curveOf(chances);

  /** A nested viewport cuts the curve down to a stretch of the game. */
  const stretch = (name: string, from: number, width: number): unknown =>
    svg`<svg class=${name} x=${x(from)} width=${x(width)} viewBox="${from} 0 ${width} 1" preserveAspectRatio="none">
      <polygon points="0,1 ${curve} ${Math.max(0, chances.length - 1)},1"></polygon>
      <polyline points=${curve}></polyline>
    </svg>`;
  const pin = ({ at }: Mistake, index: number): unknown =>
    svg`<svg class="pin" x=${x(at)} y=${down(chances[at])}>
      <circle r="0.62em"></circle>
      <text dy="0.36em" .textContent=${index + 1}></text>
    </svg>`;

  return [
    svg`<line class="half" x2="100%" y1="50%" y2="50%"></line>`,
    actions.flatMap((action, at) =>
      action === 'deal' ? svg`<line class="deal" x1=${x(at + 0.5)} x2=${x(at + 0.5)} y2="100%"></line>` : [],
    ),
    stretch('chance', 0, last),
    mistakes.map(({ at, played }) => stretch('costly', at, played.length)),
    // The costliest is drawn last, so that no other hides it.
    mistakes.map(pin).reverse(),
  ];
}

/** A band that is green as far as a win is proven, and red from where a loss is. */
export function drawVerdicts(last: number, { lastWinnable, firstLost }: Review): unknown {
  const edge = (moves: number): number => Math.min(last, Math.max(0, moves - 0.5));
  const zone = (name: string, from: number, to: number): unknown =>
    svg`<rect class=${name} x=${across(from, last)} width=${across(to - from, last)} height="100%"></rect>`;
  return [zone('provenWin', 0, edge((lastWinnable ?? -1) + 1)), zone('provenLoss', edge(firstLost ?? Infinity), last)];
}

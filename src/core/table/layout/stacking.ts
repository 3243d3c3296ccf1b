import { continuesSequence } from '../../../engine/cards.js';
import type { Column } from '../../../engine/types.js';
import { FINGER, STRIP_PER_RANK, type Geometry } from './geometry.js';

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Whether a card lies inside a same-suit sequence, whose ends imply it. */
export function isImplied({ cards, down }: Column, index: number): boolean {
  const continues = (at: number): boolean =>
    at > down && at < cards.length && continuesSequence(cards[at - 1], cards[at]);
  return continues(index) && continues(index + 1);
}

/** How much shows of each card but the last. A long column gives up what matters least first. */
export function stackSteps(column: Column, geometry: Geometry): number[] {
  const { cardWidth, cardHeight, rank, strip, step: roomy, downStep, span } = geometry;
  const room = Math.max(0, span - cardHeight);
  const isDown = (index: number): boolean => index < column.down;
  let steps = column.cards.slice(1).map((_, index) => (isDown(index) ? downStep : roomy));
  const squeezeTo = (floor: (index: number) => number): void => {
    const excess = sum(steps) - room;
    if (excess < 0.01) return;
    const slack = steps.map((step, index) => Math.max(0, step - floor(index)));
    const share = Math.min(1, excess / sum(slack));
    steps = steps.map((step, index) => step - share * slack[index]);
  };

  const countable = Math.max(4, 0.08 * cardWidth);
  squeezeTo((index) => (isDown(index) ? countable : Math.max(FINGER, 1.1 * strip, STRIP_PER_RANK * rank)));
  squeezeTo((index) => (isDown(index) ? countable : Math.max(FINGER, 1.1 * strip)));
  squeezeTo((index) => (isDown(index) ? countable : 1.1 * strip));
  squeezeTo((index) => (isDown(index) ? Math.max(2, 0.04 * cardWidth) : 1.1 * strip));
  squeezeTo(() => strip);
  // Cards are tucked away one at a time, from the most buried, and all the way, since half a rank is only clutter.
  for (let index = 0; index < steps.length && sum(steps) > room + 0.01; index++) {
    if (isImplied(column, index)) steps[index] = strip / 4;
  }
  squeezeTo(() => 0);
  return steps;
}

/** The font size of a column's ranks: as large as its narrowest strip can show, down to the smallest. */
export function rankOf({ down }: Column, offsets: readonly number[], { rank, strip }: Geometry): number {
  const strips = offsets.slice(down + 1).map((top, at) => top - offsets[down + at]);
  return Math.min(rank, Math.round(Math.max(strip, Math.min(...strips)) / STRIP_PER_RANK));
}

export const isSqueezed = (column: Column, geometry: Geometry): boolean =>
  stackSteps(column, geometry).some((step, index) => index >= column.down && step < geometry.strip - 0.5);

/**
 * Opens a squeezed column around one card, at the cost of those far from it. That card goes on covering the
 * place where it lay, so a pointer that rests on it stays on it.
 */
export function spreadSteps(steps: number[], down: number, focus: number, { strip }: Geometry): number[] {
  const sliver = Math.min(2, ...steps);
  const spread = steps.map(() => sliver);
  const spare = (part: number[]): number => sum(part) - sliver * part.length;
  const open = (index: number, direction: number, budget: number): number => {
    for (; index >= down && index < steps.length && budget > 0; index += direction) {
      const extra = Math.min(budget, Math.max(strip, steps[index]) - sliver);
      spread[index] += extra;
      budget -= extra;
    }
    return budget;
  };
  const [above, below] = [spare(steps.slice(0, focus)), spare(steps.slice(focus))];
  const borrowed = focus < steps.length ? Math.min(above, Math.max(0, strip - sliver - below)) : 0;
  open(focus, 1, below + borrowed);
  const unused = open(focus - 1, -1, above - borrowed);
  return spread.map((step, index) => (index < down ? step + unused / down : step));
}

/** The top of each card, from the top of its column. */
export function toOffsets(steps: number[]): number[] {
  const offsets = [0];
  let y = 0;
  for (const step of steps) {
    y += step;
    // The small addition keeps a rounding error from costing a whole pixel.
    offsets.push(Math.floor(y + 0.001));
  }
  return offsets;
}

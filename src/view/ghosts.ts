import type { Point, Table } from './geometry.js';

export const moveTo = ({ x, y }: Point, scale = 1): string => `translate(${x}px,${y}px) scale(${scale})`;

/** Keyframes that toss a card from its pile in an arc over the table. */
export function toss(from: Point, index: number, { width, height, cardHeight }: Table): Keyframe[] {
  // The golden ratio scatters the cards evenly without a random number.
  const [across, up] = [(index * 0.618) % 1, (index * 0.377) % 1];
  const peak = height * (0.35 * up + 0.04);
  const rise = Math.sqrt(Math.max(1, from.y - peak));
  const fall = Math.sqrt(height + cardHeight - peak);
  const reach = (across * 1.6 - 0.3) * width - from.x;
  return Array.from({ length: 21 }, (_, frame) => {
    const time = frame / 20;
    const point = { x: from.x + reach * time, y: peak + (time * (rise + fall) - rise) ** 2 };
    return { transform: `${moveTo(point)} rotate(${(up - 0.5) * 540 * time}deg)`, opacity: frame && 1 };
  });
}

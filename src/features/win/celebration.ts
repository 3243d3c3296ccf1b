import { RUN_LENGTH } from '../../engine/cards.js';
import type { Card } from '../../engine/types.js';
import { setPixels } from '../../core/page/pixels.js';
import type { Flight } from '../../core/table/motion/animator.js';
import { suitMark } from '../../core/table/art/card-face.js';
import { CardView } from '../../core/table/art/card-view.js';
import type { Geometry, Point } from '../../core/table/layout/geometry.js';
import type { Place, Scene } from '../../core/table/layout/scene.js';

/** The beats of a win: the last run reaches its pile, the cards open out, rest, and fly off. */
const BEATS = { landing: 3.8, opening: 5.5, resting: 3.5, leaving: 2.2 };
export const WIN_BEATS = BEATS.landing + BEATS.opening + BEATS.resting + BEATS.leaving;

const ARMS = 8;
/** From its ace to its king, an arm winds this far round the middle, in turns. */
const TWIST = 0.27;
const SPARKS = 12;
/** Round small cards, the sparks still fly about this many pixels. */
const SMALLEST_BURST = 48;

/** A card of the spiral. Its point is its middle, from the middle of the table, and its angle is in turns. */
interface SpiralCard extends Point {
  element: HTMLElement;
  angle: number;
  pile: Place;
}

/** The spiral's cards are sized to cover the table, whatever size they had in play. */
function spiralGeometry(geometry: Geometry): Geometry {
  const cardWidth = Math.round(Math.sqrt(geometry.width * geometry.height) / 11.5);
  return { ...geometry, cardWidth, cardHeight: Math.round(1.4 * cardWidth), rank: Math.round(0.27 * cardWidth) };
}

/** Lays the finished runs over the table as the arms of a spiral, from the aces in the middle to the kings. */
export function laySpiral(layer: HTMLElement, scene: Scene): SpiralCard[] {
  const geometry = spiralGeometry(scene.geometry);
  const { width, height, cardWidth, cardHeight } = geometry;
  const { runs } = scene.position;
  const places = scene.places();
  setPixels(layer, { '--_width': cardWidth, '--_height': cardHeight, 'font-size': geometry.rank });
  const cards = Array.from({ length: ARMS * RUN_LENGTH }, (_, index): SpiralCard => {
    const arm = index % ARMS;
    const face = runs[arm % runs.length][RUN_LENGTH - 1 - Math.floor(index / ARMS)];
    const along = face.rank / RUN_LENGTH;
    const angle = (arm + 0.5) / ARMS + TWIST * (along - 1);
    const reach = 0.12 + 0.94 * along;
    const x = reach * (width / 2 - 0.7 * cardWidth) * Math.sin(2 * Math.PI * angle);
    const y = -reach * (height / 2 - 0.7 * cardWidth) * Math.cos(2 * Math.PI * angle);
    const element = new CardView().show({ face, geometry });
    element.style.transform = poseOf({ x, y }, angle);
    return { element, x, y, angle, pile: places.get(face.id) as Place };
  });
  layer.append(...cards.map(({ element }) => element));
  return cards;
}

const poseOf = ({ x, y }: Point, angle: number, scale = 1): string =>
  `translate(${x}px,${y}px) rotate(${angle}turn) scale(${scale})`;

/** The middle of a card in a pile, from the middle of the table. */
const middleOf = ({ x, y, scale }: Place, { width, height, cardWidth, cardHeight }: Geometry): Point => ({
  x: x + (cardWidth * scale - width) / 2,
  y: y + (cardHeight * scale - height) / 2,
});

/** The cards stream from their piles into the spiral, from its heart outwards, and at last whirl off the table. */
export function spiralFlights(cards: SpiralCard[], { geometry }: Scene): Flight[] {
  const flying = 2;
  const away = Math.hypot(geometry.width, geometry.height);
  return cards.map(({ element, angle, pile, ...point }, index) => {
    const delay = BEATS.landing + (index / cards.length) * (BEATS.opening - flying);
    const length = WIN_BEATS - delay;
    const start = middleOf(pile, geometry);
    const scale = (pile.scale * geometry.cardWidth) / spiralGeometry(geometry).cardWidth;
    const heading = 2 * Math.PI * (angle + 0.12);
    const end = { x: point.x + away * Math.sin(heading), y: point.y - away * Math.cos(heading) };
    const atRest = poseOf(point, angle);
    const keyframes = [
      { transform: poseOf(start, 0, scale), easing: 'cubic-bezier(.2,.7,.3,1)' },
      { transform: atRest, offset: flying / length },
      { transform: atRest, offset: 1 - BEATS.leaving / length, easing: 'cubic-bezier(.6,0,.9,.6)' },
      { transform: poseOf(end, angle + 0.4) },
    ];
    return { element, keyframes, delay, length, waiting: { transform: poseOf(start, 0, 0) } };
  });
}

/** As a finished run lands on its pile, a ring and a burst of its suit spread from there. */
export function runFlights(scene: Scene, king: Card): Flight[] {
  const { geometry } = scene;
  const pile = scene.places().get(king.id) as Place;
  const middle = middleOf(pile, geometry);
  const size = Math.max(0.8 * geometry.cardWidth, SMALLEST_BURST);
  const flight = (className: string, from: string, to: string, ...content: Element[]): Flight => {
    const element = Object.assign(document.createElement('div'), { className });
    element.append(...content);
    const keyframes = [
      { transform: from, opacity: 1, easing: 'cubic-bezier(.1,.7,.3,1)' },
      { transform: to, opacity: 1, offset: 0.65 },
      { transform: to, opacity: 0 },
    ];
    return { element, keyframes, waiting: { transform: from, opacity: 0 }, delay: 3.6, length: 3, isGhost: true };
  };
  const sparks = Array.from({ length: SPARKS }, (_, index) => {
    const angle = index / SPARKS;
    const reach = size * (index % 2 ? 1 : 1.35);
    const x = middle.x + reach * Math.sin(2 * Math.PI * angle);
    const y = middle.y - 1.15 * reach * Math.cos(2 * Math.PI * angle);
    const end = poseOf({ x, y }, angle, (size / geometry.cardWidth) * (index % 2 ? 0.7 : 1));
    return flight('spark', poseOf(middle, angle, 0.2), end, suitMark(king.suit));
  });
  return [flight('halo', poseOf(middle, 0, 0.9 * pile.scale), poseOf(middle, 0, 1.05 * pile.scale)), ...sparks];
}

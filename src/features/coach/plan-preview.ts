import type { Move } from '../../engine/types.js';
import type { Flight } from '../../core/table/motion/animator.js';
import { CardView } from '../../core/table/art/card-view.js';
import type { Point } from '../../core/table/layout/geometry.js';
import { Scene } from '../../core/table/layout/scene.js';
import type { MarkedAction } from '../../core/table/shown-table.js';
import { positionsOf } from '../../solver/worker/program.js';

const Z_INDEX = 200;
const OPACITY = 0.9;
/** The lengths of a step's slide, of the whole step, and of the fade after the last one, in beats. */
const SLIDE_BEATS = 2.5;
const STEP_BEATS = 3.5;
const FADE_BEATS = 1.5;

/** One card's slide in one step of a plan. */
interface Slide {
  id: number;
  element: HTMLElement;
  step: number;
  from: Point;
  to: Point;
}

/** A card that a step turns over is never moved by a later one, so no copy shows a hidden card. */
function slidesOf(first: Scene, plan: readonly Move[]): Slide[] {
  const { geometry } = first;
  const slides: Slide[] = [];
  const landed = new Map<number, Point>();
  const positions = positionsOf(first.position, plan);
  for (const [step, position] of positions.slice(0, -1).entries()) {
    const move = plan[step];
    const scene = step ? new Scene(position, geometry) : first;
    const { cards } = position.columns[move.from];
    const target = position.columns[move.to].cards;
    const base = landed.get(target.at(-1)?.id ?? -1) ?? scene.pointOf({ column: move.to, index: target.length - 1 });
    cards.slice(-move.count).forEach((card, at) => {
      const from = landed.get(card.id) ?? scene.pointOf({ column: move.from, index: cards.length - move.count + at });
      const to = { x: base.x, y: base.y + (at + (target.length ? 1 : 0)) * geometry.strip };
      landed.set(card.id, to);
      slides.push({ id: card.id, element: new CardView().show({ face: card, geometry }), step, from, to });
    });
  }
  return slides;
}

/** Faint copies of the cards play a plan's moves in turn. Each stays where it lands, so that the plan builds up. */
function planFlights(scene: Scene, plan: readonly Move[]): Flight[] {
  const slides = slidesOf(scene, plan);
  const pose = ({ x, y }: Point, opacity = OPACITY): Keyframe => ({ transform: `translate(${x}px,${y}px)`, opacity });
  return slides.map(({ id, element, step, from, to }) => {
    const movesOnAt = slides.find((later) => later.id === id && later.step > step)?.step;
    const rest = ((movesOnAt ?? plan.length) - step) * STEP_BEATS;
    const length = rest + (movesOnAt ? 0 : FADE_BEATS);
    const keyframes = [
      { ...pose(from), easing: 'ease-in-out' },
      { ...pose(to), offset: SLIDE_BEATS / length },
      { ...pose(to), offset: rest / length },
      pose(to, 0),
    ];
    const delay = step * STEP_BEATS;
    return { element, isGhost: true, keyframes, waiting: pose(from, 0), delay, length, zIndex: Z_INDEX + step };
  });
}

/** Has the table show these moves in turn, without making them. */
export const previewOf = (plan: readonly Move[]): MarkedAction['preview'] =>
  plan.length ? (scene) => planFlights(scene, plan) : undefined;

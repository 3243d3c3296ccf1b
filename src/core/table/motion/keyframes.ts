import type { Geometry, Point } from '../layout/geometry.js';

const EASE = 'cubic-bezier(.25,.8,.3,1)';

/** A point, and the size that a card has there. */
type Pose = Point & { scale?: number };

const transformTo = ({ x, y, scale = 1 }: Pose): string => `translate(${x}px,${y}px) scale(${scale})`;

const edgeOn = ({ cardWidth }: Geometry): string => `translateX(${cardWidth / 2}px) scaleX(0)`;

// The keyframes from here to `turnUp` are for a card in its column, and end where it rests.

export function fly(from: Pose, to: Point): Keyframe[] {
  const start = transformTo({ x: from.x - to.x, y: from.y - to.y, scale: from.scale });
  return [{ transform: start, easing: EASE }, { transform: 'none' }];
}

/** A card that waits to leave a pile has no size. Hiding it by opacity would cost the browser a surface for each card. */
export const waitInPile = (from: Point, to: Point): Keyframe => ({
  transform: transformTo({ x: from.x - to.x, y: from.y - to.y, scale: 0 }),
});

export const SHAKE: Keyframe[] = [0, -4, 4, -2, 0].map((x) => ({ translate: `${x}px` }));

export const turnUp = (geometry: Geometry): Keyframe[] => [
  { transform: edgeOn(geometry), easing: 'ease-out' },
  { transform: 'none' },
];

// The rest are for ghosts, which are placed from the board's corner.

export const turnAway = (from: Point, to: Point, geometry: Geometry): Keyframe[] => [
  { transform: `${transformTo(from)} translateX(0) scaleX(1)`, easing: 'ease-in' },
  { transform: `${transformTo(to)} ${edgeOn(geometry)}` },
];

export const returnToStock = (from: Pose, to: Pose): Keyframe[] => [
  { transform: transformTo(from), opacity: 1, easing: 'ease-in-out' },
  { opacity: 1, offset: 0.6 },
  { transform: transformTo(to), opacity: 0 },
];

/** A card of a finished run joins the others on their column, and then leaves for the pile, ace first. */
export function liftToPile(from: Pose, via: Point, to: Pose, rank: number, zIndex: number): Keyframe[] {
  const leaves = 0.25 + rank / 32;
  // The ace lies on top in the column, and the king on the pile.
  return [
    { transform: transformTo(from), zIndex: zIndex - rank, easing: EASE },
    { transform: transformTo(via), offset: 0.22 },
    { transform: transformTo(via), offset: leaves, zIndex: zIndex - rank, easing: 'ease-in-out' },
    { transform: transformTo(to), offset: leaves + 0.33, zIndex: zIndex + rank },
    { transform: transformTo(to), zIndex: zIndex + rank },
  ];
}

export const APPEAR_AT_END: Keyframe[] = [{ opacity: 0, easing: 'step-end' }, { opacity: 1 }];

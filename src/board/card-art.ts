import type { Suit } from '../engine/types.js';

// Cards are drawn 100 wide and 140 high, with x = 0 down the middle.

/** Each shape is about 20 across, around the origin. Every command is relative, so scaling the numbers scales the shape. */
export const SUIT_SHAPES: Record<Suit, string> = {
  S: 'm0-11c3 5 9.6 7.6 9.6 12.6 0 5-6.5 6.1-8.7 2.2.1 3 1 5.2 2.9 6.7h-7.6c1.9-1.5 2.8-3.7 2.9-6.7-2.2 3.9-8.7 2.8-8.7-2.2 0-5 6.6-7.6 9.6-12.6z',
  H: 'm0 10.5c-3-5-10-9-10-14.5 0-7 8.2-7.5 10-1.5 1.8-6 10-5.5 10 1.5 0 5.5-7 9.5-10 14.5z',
  D: 'm0-11q3.8 6 8.6 11-4.8 5-8.6 11-3.8-6-8.6-11 4.8-5 8.6-11z',
  C: 'm0-10.8c4.4 0 6.2 4.8 3 8.5 3.4-2 7.2.2 7.2 3.9 0 5-6.8 6.4-9.3 1.9.1 3.2 1 5.5 2.9 7h-7.6c1.9-1.5 2.8-3.8 2.9-7-2.5 4.5-9.3 3.1-9.3-1.9 0-3.7 3.8-5.9 7.2-3.9-3.2-3.7-1.4-8.5 3-8.5z',
};

const scaledShapes = new Map<string, string>();

function scaledShape(suit: Suit, scale: number): string {
  const key = `${suit}${scale}`;
  const shape =
    scaledShapes.get(key) ??
    SUIT_SHAPES[suit].replace(/-?\d*\.?\d+/g, (number) => ` ${(Number(number) * scale).toFixed(2)}`);
  scaledShapes.set(key, shape);
  return shape;
}

/** A suit at a point. A negative scale turns it upside down. */
export const pip = (suit: Suit, x: number, y: number, scale: number): string => `M${x} ${y}${scaledShape(suit, scale)}`;

/** From two to ten: the rows of the side columns, then of the middle one, in twelfths of the way down. */
const PIP_ROWS: [number[], number[]][] = [
  [[], [0, 12]],
  [[], [0, 6, 12]],
  [[0, 12], []],
  [[0, 12], [6]],
  [[0, 6, 12], []],
  [[0, 6, 12], [3]],
  [
    [0, 6, 12],
    [3, 9],
  ],
  [[0, 4, 8, 12], [6]],
  [
    [0, 4, 8, 12],
    [2, 10],
  ],
];

export function pips(suit: Suit, rank: number): string {
  if (rank === 1) return pip(suit, 0, 80, 2.5);
  const [sides, middle] = PIP_ROWS[rank - 2];
  const column = (x: number, rows: number[]): string =>
    rows.map((row) => pip(suit, x, 48 + row * 6, row > 6 ? -0.98 : 0.98)).join('');
  return column(-24, sides) + column(0, middle) + column(24, sides);
}

export interface Portrait {
  hair: string;
  /** The robe takes the suit's colour. */
  robe: string;
  /** A beard, a ruff or a necklace is drawn over the face. */
  trim: string;
  gold: string;
}

const dot = (x: number, y: number, radius: number): string => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .1 0z`;

export const ARCH = 'M-41 132V64a28 28 0 0 1 28-28h26a28 28 0 0 1 28 28v68z';
export const FACE = 'M-13 66h26v14q0 10-8 15v12H-5V95q-8-5-8-15z';
export const FEATURES = 'M-9 77q3 2.5 6 0m6 0q3 2.5 6 0M-3 88q3 2 6 0';

/** The portraits of the jack, the queen and the king. */
export const PORTRAITS: Portrait[] = [
  {
    hair: 'M-15 64q-6 14-3 26h36q3-12-3-26z',
    robe: 'M-33 132q0-24 23-29h20q23 5 23 29zM-16 68q-12-9-2-15 14-7 32 0 12 7 2 15z',
    trim: 'M0 104l-8-7-12 8 12 7zl8-7 12 8-12 7z',
    gold: 'M-16 65h32v5h-32zM7 66q0-22 24-24-1 17-24 24zM-24 110l3 22h-4zm48 0l-3 22h4z',
  },
  {
    hair: 'M-14 62q-10 10-9 24t-5 22h56q-6-8-5-22t-9-24z',
    robe: 'M-33 132q1-22 19-27l9-3q5 8 10 0l9 3q18 5 19 27z',
    trim: dot(-10, 107, 2.2) + dot(-5, 110, 2.2) + dot(0, 111, 2.2) + dot(5, 110, 2.2) + dot(10, 107, 2.2),
    gold:
      'M-15 69l-4-13q7 6 10 5 6-2 9-12 3 10 9 12 3 1 10-5l-4 13q-15-4-30 0z' +
      dot(0, 46, 2.8) +
      dot(-20, 53, 2.3) +
      dot(20, 53, 2.3) +
      dot(-14, 87, 2.2) +
      dot(14, 87, 2.2),
  },
  {
    hair: 'M-16 66q-6 16-4 30h40q2-14-4-30z',
    robe: 'M-37 132q0-28 24-33h26q24 5 24 33z',
    trim: 'M-14 80q3 8 8 5t6 0q1-3 6 0t8-5q3 20-14 32-17-12-14-32z',
    gold: 'M-17 70l-5-21 12 9 10-13 10 13 12-9-5 21zM-1 38h2v2h2v2H1v4h-2v-4h-2v-2h2zM-20 101l6 31h-6l-6-27zm40 0l-6 31h6l6-27z',
  },
];

const SPOKES = 12;

/** Spokes from the middle of the card, with threads that sag between them. */
export const WEB = Array.from({ length: SPOKES }, (_, spoke) => {
  const at = (turn: number, radius: number): string => {
    const angle = (2 * Math.PI * (spoke + turn)) / SPOKES;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(70 + radius * Math.cos(angle)).toFixed(1)}`;
  };
  const threads = [9, 19, 30, 42, 55, 69].map(
    (radius) => `M${at(0, radius)}Q${at(0.5, 0.86 * radius)} ${at(1, radius)}`,
  );
  return `M0 70L${at(0, 90)}${threads.join('')}`;
}).join('');

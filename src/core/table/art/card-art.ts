import type { Card, Suit } from '../../../engine/types.js';
import { disc, pair, placed, rosette, type Drawing } from './card-paths.js';

// A card is 100 wide, and its picture is drawn around the origin.

/** Each shape is about 20 across. */
export const SUIT_SHAPES: Record<Suit, string> = {
  S: 'M0 -11C3 -6 9.6 -3.4 9.6 1.6C9.6 6.6 3.1 7.7 .9 3.8C1 6.8 1.9 9 3.8 10.5L-3.8 10.5C-1.9 9 -1 6.8 -.9 3.8C-3.1 7.7 -9.6 6.6 -9.6 1.6C-9.6 -3.4 -3 -6 0 -11Z',
  H: 'M0 10.5C-3 5.5 -10 1.5 -10 -4C-10 -11 -1.8 -11.5 0 -5.5C1.8 -11.5 10 -11 10 -4C10 1.5 3 5.5 0 10.5Z',
  D: 'M0 -11Q3.8 -5 8.6 0Q3.8 5 0 11Q-3.8 5 -8.6 0Q-3.8 -5 0 -11Z',
  C: 'M0 -10.8C4.4 -10.8 6.2 -6 3 -2.3C6.4 -4.3 10.2 -2.1 10.2 1.6C10.2 6.6 3.4 8 .9 3.5C1 6.7 1.9 9 3.8 10.5L-3.8 10.5C-1.9 9 -1 6.7 -.9 3.5C-3.4 8 -10.2 6.6 -10.2 1.6C-10.2 -2.1 -6.4 -4.3 -3 -2.3C-6.2 -6 -4.4 -10.8 0 -10.8Z',
};

export const pip = (suit: Suit, x: number, y: number, scale: number): string => placed(SUIT_SHAPES[suit], x, y, scale);

/** From two to ten: the rows of the side columns, then of the middle one, in sixths of the way from the middle to an end. */
const PIP_ROWS: [number[], number[]][] = [
  [[], [-5, 5]],
  [[], [-6, 0, 6]],
  [[-6, 6], []],
  [[-6, 6], [0]],
  [[-6, 0, 6], []],
  [[-6, 0, 6], [-3]],
  [
    [-6, 0, 6],
    [-3, 3],
  ],
  [[-6, -2, 2, 6], [0]],
  [
    [-6, -2, 2, 6],
    [-4, 4],
  ],
];

/** The pips of a two to a ten, in a picture of this height. The more there are, the smaller they are. */
export function pips(suit: Suit, rank: number, height: number): Drawing {
  const [sides, middle] = PIP_ROWS[rank - 2];
  const scale = rank < 4 ? 1.15 : rank < 7 ? 1 : rank < 9 ? 0.9 : 0.82;
  const sixth = (height / 2 - 3.5 - 11 * scale) / 6;
  const column = (x: number, rows: number[]): string =>
    rows.map((row) => pip(suit, x, row * sixth, row > 0 ? -scale : scale)).join('');
  return [['pips', column(-20, sides) + column(0, middle) + column(20, sides)]];
}

/** The ranks from ace to king as pen strokes, each 10 high. Drawing them costs a card less than turning real text. */
const RANK_STROKES = [
  'M-3.6 5L0 -5L3.6 5M-2.4 2L2.4 2',
  'M-3 -3C-2 -6.4 4.5 -5.6 2.6 -1Q1.5 1 -3 5L3.2 5',
  'M-2.8 -4C3 -7.4 5 -.8 -.6 -.3C5.6 -.2 3.4 7.6 -3 4',
  'M1.8 5L1.8 -5L-3.6 2.4L3.6 2.4',
  'M2.7 -5L-2.2 -5L-2.6 -.6C5.4 -3.6 4.6 8 -3 4.2',
  'M2.3 -4.6C-4 -7 -5 5 0 5C4.2 5 4.2 -1.3 0 -1.3Q-2 -1.3 -3 .6',
  'M-3.2 -5L3.2 -5L-1.2 5',
  'M0 -.4C-3.8 -.4 -3.8 -5 0 -5C3.8 -5 3.8 -.4 0 -.4C-4.3 -.4 -4.3 5 0 5C4.3 5 4.3 -.4 0 -.4',
  'M-2.3 4.6C4 7 5 -5 0 -5C-4.2 -5 -4.2 1.3 0 1.3Q2 1.3 3 -.6',
  'M-5.2 -3.8L-3.4 -5L-3.4 5M2.4 -5C-1 -5 -1 5 2.4 5C5.8 5 5.8 -5 2.4 -5',
  'M2.2 -5L2.2 2C2.2 6 -2.8 6 -2.8 2.4',
  'M0 -5C-5.2 -5 -5.2 4.6 0 4.6C5.2 4.6 5.2 -5 0 -5M.8 2L3.8 5.8',
  'M-3 -5L-3 5M3 -5L-3 1.4M-.8 -.8L3.4 5',
];

/** The rank and suit, upside down, in the bottom right corner of a picture of this height. */
export const turnedIndex = ({ rank, suit }: Card, height: number): Drawing => [
  ['rank', placed(RANK_STROKES[rank - 1], 39.5, height / 2 - 6, -0.95)],
  ['pips', pip(suit, 39.5, height / 2 - 18.5, -0.42)],
];

/** Twelve spokes of this length, with a thread that sags between them at each of the radii. */
function web(length: number, radii: number[]): string {
  const threads = radii.map((radius) => placed('M0 -1Q.22 -.83 .5 -.866', 0, 0, radius));
  return rosette(`M0 0L0 ${-length}${threads.join('')}`, 12);
}

export const backWeb = (): string => web(84, [9, 19, 30, 42, 55, 69]);

/** A spider sits in its web inside the spade, over a pair of scrolls. */
function aceOfSpades(): Drawing {
  const legs = pair('M1 -3L4.5 -7L3.5 -13M1 -2L7.5 -4L10 -9.5M1 -1L8 1L11.5 6M1 0L6.5 5L6 11');
  const scrolls = pair('M13 34C18 40 27 39 27 34C27 30 21 30 21 34M0 44.5Q9 41 20 43');
  return [
    ['frame', pip('S', 0, -3, 3.85)],
    ['gold-line', scrolls],
    ['pips', pip('S', 0, -2.5, 3.5)],
    ['threads', placed(`${web(20, [7, 11, 15, 19])}M0 -20L0 -34`, 0, -5, 1)],
    ['legs', placed(legs, 0, -5, 0.95)],
    ['white', disc(0, -2, 3.9) + disc(0, -8, 2.4)],
  ];
}

export const ace = (suit: Suit): Drawing => (suit === 'S' ? aceOfSpades() : [['pips', pip(suit, 0, -4, 2.5)]]);

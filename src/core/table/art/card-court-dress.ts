import { disc, pair, placed, rosette, type Drawing, type Ink } from './card-paths.js';

// What a court wears and holds. A robe's paths are open at the waist, where they run on into the other half.

const CLOAK: Drawing = [['suit', 'M-50 60L-50 49Q-42 43 -30 40Q-20 37 -7 36L7 36Q20 37 30 40Q42 43 50 49L50 60']];

const sleeves = (ink: Ink): Drawing => [
  [ink, pair('M50 60L50 49Q43 43.5 33 41Q31 48 31 60')],
  ['gold', pair('M41 60Q41 50 42 44.5L38 42.6Q36.5 49 36.5 60')],
  ['gold-line', pair('M46 48Q45.5 53 45.5 60')],
];

/** A cloak with ermine facings, open over a tunic. */
export const ermineRobe = (tunic: Ink, sleeve: Ink): Drawing => [
  ...CLOAK,
  ...sleeves(sleeve),
  [tunic, 'M-9 60L-11 37L11 37L9 60'],
  ['gold-line', 'M-7 45L0 50L7 45M-7 49L0 54L7 49M-7 53L0 58L7 53'],
  ['white', pair('M8 60Q8 46 9 35L21 38Q16 48 16 60')],
  ['spots', pair('M15 40Q11.5 49 12 60')],
  ['pearls', pair('M25.5 43Q22 51 23 60')],
];

/** A sash runs from the shoulder, through the middle of the card, to the other half's shoulder. */
export const sashedRobe = (sash: Ink, sleeve: Ink): Drawing => [
  ...CLOAK,
  ...sleeves(sleeve),
  ['pearls', 'M24 42Q21 51 23 60M17 41Q14 48 15 56M-24 49L-23 60'],
  ['gold', 'M-11 60L-29 41L-15 37L11 60'],
  [sash, 'M-6.5 60L-26 40L-18 37.800L6.5 60'],
  ['pearls', 'M-20 41L0 60'],
  ['gold', 'M-10 35Q0 42 11 35L14 38Q0 51 -13 38Z'],
];

/** A broad collar lies over a pleated front. */
export const collaredRobe = (collar: Ink, sleeve: Ink): Drawing => [
  ...CLOAK,
  ...sleeves(sleeve),
  ['gold', 'M-15 60L-18 44L18 44L15 60'],
  [sleeve, pair('M10 60L12 44L6 44L5 60')],
  ['spots', 'M0 54L0 60'],
  ['gold', 'M-25 39Q0 66 25 39L8 36L-8 36Z'],
  [collar, 'M-20 38Q0 59 20 38L8 36L-8 36Z'],
  ['pearls', 'M-15 39Q0 53 15 39'],
  ['bars', pair('M24 47Q22 53 22.5 60')],
];

/** Bands close in a V over a laced bodice. */
export const lacedRobe = (band: Ink, sleeve: Ink): Drawing => [
  ...CLOAK,
  ...sleeves(sleeve),
  ['gold', 'M-12 60L-27 40L-8 36L8 36L27 40L12 60'],
  [band, 'M-8 60L-22 39L-8 36L8 36L22 39L8 60'],
  ['white', 'M-2.5 60L-13 37L13 37L2.5 60'],
  ['line', 'M-8 46L6 50L-4 55L3 58M8 46L-6 50L4 55L-3 58'],
  ['pearls', pair('M17 40L5.5 59')],
  ['bars', pair('M26 49L21 60')],
];

/** The shoulders of a small card's court. */
export const BUST: Drawing = [
  ['suit', 'M-23 49Q-22 38 -8 36L8 36Q22 38 23 49Z'],
  ['gold', 'M-15 38Q0 57 15 38L8 36L-8 36Z'],
];

// Whatever is held stands upright on x = 0, with the hand at its foot.

export const HAND: Drawing = [
  ['gold', 'M-4.5 44L4 44L5.5 49L-5.5 49Z'],
  ['skin', 'M-3 45Q-6 40 -3 36.500L3 36.500Q5.5 41 3 45Z'],
  ['line', 'M-.5 39L3.8 39M-.5 41L4 41M0 43L3.6 43'],
];

const shaft = (ink: Ink, top: number): Drawing => [[ink, `M-1.3 ${top}L1.3 ${top}L1.3 40L-1.3 40Z`]];

export const SWORD: Drawing = [
  ['steel', 'M-2.8 33L-2.8 8L0 2L2.8 8L2.8 33Z'],
  ['line', 'M0 9L0 32'],
  ['gold', 'M-8 31Q0 35 8 31L8 34.500Q0 38 -8 34.500Z'],
];

/** The king of hearts holds his sword level, behind his head. */
export const RAISED_SWORD: Drawing = [
  ['steel', 'M27 17.500L-24 17.500L-30 20L-24 22.500L27 22.500Z'],
  ['line', 'M26 20L-23 20'],
  ['gold', `M25 12Q29 20 25 28L28.5 28Q32 20 28.5 12Z${disc(41, 20, 2.5)}`],
  ['suit', 'M31 27L40 27Q47 38 48 50L29 44Z'],
  ['gold', 'M31 24L39.5 24L41 29L30 29Z'],
  ['skin', 'M31.5 24.500Q29 20 31.5 16.500L38.5 16.500Q41 20 38.5 24.500Z'],
  ['line', 'M33.5 17L33.5 21M35.5 17L35.5 21M37.5 17L37.5 21'],
];

export const AXE: Drawing = [
  ['steel', 'M0 10Q6 10 9 4Q16 13 9 23Q6 16 0 16L-6 13Z'],
  ...shaft('gold', 4),
  ['line', 'M8.5 8Q12 13 8.5 19'],
];

export const HALBERD: Drawing = [
  ...shaft('red', 14),
  ['steel', 'M0 1.500Q5 9 1.5 13Q6 14 8 10Q8 18 0 18Q-8 18 -8 10Q-6 14 -1.5 13Q-5 9 0 1.500Z'],
  ['gold', 'M-2 18L2 18L4 25L-4 25Z'],
];

export const ARROW: Drawing = [
  ...shaft('gold', 12),
  ['steel', 'M0 2L5.5 16L0 12.500L-5.5 16Z'],
  ['red', pair('M1.3 24L5 27L5 34L1.3 31Z')],
];

export const KNOTTED_STAFF: Drawing = [
  ...shaft('gold', 20),
  ['gold', 'M0 2C9 9 -9 13 0 22C9 13 -9 9 0 2ZM0 14C12 12 9 26 0 22C-9 26 -12 12 0 14Z'],
  ['red', disc(0, 18, 2.4)],
];

export const SCEPTRE: Drawing = [
  ...shaft('gold', 16),
  ['gold', `M0 3Q5 9 0 15Q-5 9 0 3Z${pair('M0 16Q3 8 7 11Q8 14 5 14Q3 14 0 18Z')}`],
  ['red', disc(0, 17.5, 2.4) + disc(0, 28, 1.9)],
];

export const ORB: Drawing = [
  ['gold', 'M-1 26L-1 23L-3.5 23L-3.5 21L-1 21L-1 18L1 18L1 21L3.5 21L3.5 23L1 23L1 26Z'],
  ['red', disc(0, 31.5, 6)],
  ['gold', 'M-6 30.500L-1.2 30.500L-1.2 25.500L1.2 25.500L1.2 30.500L6 30.500L6 33L-6 33Z'],
];

export const LEAF: Drawing = [
  ['green', 'M0 37Q-10 27 1 15Q8 28 0 37Z'],
  ['line', 'M0 37L.5 20M0 32L-3 28M0 29L3 25'],
];

const STEM: Drawing = [['green', 'M-.7 38L-.7 20L.7 20L.7 38ZM0 35Q1 27 8 27Q7 34 0 35ZM0 32Q-1 26 -7 26Q-6 32 0 32Z']];

export const flower = (ink: Ink, petal: string, count: number): Drawing => [
  ...STEM,
  [ink, placed(rosette(petal, count), 0, 17, 1)],
  ['gold', disc(0, 17, 2.3)],
];

export const ROUND_PETAL = 'M0 0C-9 -10 9 -10 0 0Z';
export const POINTED_PETAL = 'M0 0Q-3.5 -5 0 -8.500Q3.5 -5 0 0Z';

export const tulip = (ink: Ink): Drawing => [
  ...STEM,
  ['gold', 'M0 9Q7 17 0 23Q-7 17 0 9Z'],
  [ink, pair('M0 23Q0 14 6.5 11Q8 23 0 23Z')],
];

import { disc, pair, type Drawing, type Ink } from './card-paths.js';

// A court's half is 100 wide and 60 from the top of its frame to its waist. Every head looks to the left.

const NECK = 'M-4.5 32L-6 41Q0 46 7 41L5.5 30Z';

export const FACE: Drawing = [
  ['skin', NECK],
  ['skin', 'M-9 14L8.5 14L9 26Q8 34.5 -1.5 36.500Q-8.5 34 -9.5 25Z'],
  [
    'line',
    'M-8.2 19.6Q-5.6 18 -3.4 20L-4.8 27.400Q-3.4 28.6 -1.6 27.800M-.4 19.800Q3 17.8 6.2 20' +
      'M-8.2 22.600Q-6.2 20.8 -4.2 22.600M0 22.600Q2.8 20.5 5.6 22.600Q2.8 24.4 0 22.6',
  ],
  ['pupils', disc(-6.3, 22.6, 1.1) + disc(2.3, 22.4, 1.2)],
  ['lips', 'M-5 31Q-3.4 29.8 -2.4 30.500Q-1.2 29.8 1 31Q-2.2 33.6 -5 31Z'],
];

export const PROFILE: Drawing = [
  ['skin', NECK],
  ['skin', 'M-7.5 14Q-9 19 -8.2 21.500L-12 27.200L-8.8 28.600Q-9.8 30.4 -8.4 31.400Q-9.8 37 -4 36Q5 34 7 28L8 14Z'],
  ['line', 'M-7.6 19.800Q-4 18 -.5 20M-6.4 21.600Q-4 20.8 -1.2 22.800Q-4 24.2 -6 23.800M-8.8 28.600L-7 27.8'],
  ['pupils', disc(-5, 22.5, 1.2)],
  ['lips', 'M-9.2 30.200L-4.8 31.200L-8.8 32.600Z'],
];

// Hair is painted behind the face, and a lock or a beard over it.

export const curls = (ink: Ink): Drawing => [
  [ink, 'M-10 14Q-13 22 -13 29C-19 29 -18 38 -11 37L13 38C22 39 22 29 16 29Q15 21 11 14Z'],
  ['line', 'M11 17Q13 24 13 30C12 36 18 36 17 32M-11 22L-11 31C-11 35 -15 35 -14 32M9.5 26Q11 33 9 37'],
];

export const lock = (ink: Ink): Drawing => [
  [ink, 'M0 14Q3 22 2.5 30C2 39 11 39 12 36C20 40 22 30 15.5 29Q15 20 11 14Z'],
  ['line', 'M4 16Q6.5 24 6 31C6 35 10 35 9.5 32M7.5 16Q11 24 12 31C13 35 17 35 16.5 32'],
];

export const veil = (cloth: Ink): Drawing => [
  [cloth, 'M-10 12Q-17 20 -16 30Q-16 36 -20 41L23 42Q18 35 18 28Q18 18 10 12Z'],
  ['pearls', 'M-12.5 18Q-14.5 28 -15 37M13.5 18Q16 28 18 38'],
];

export const tresses = (ink: Ink): Drawing => [
  [ink, 'M-10 13Q-16 20 -14 27Q-18 32 -15 36Q-18 42 -10 43L13 44Q21 43 18 37Q20 31 16 27Q17 19 10 13Z'],
  ['line', 'M12 20Q11 26 14 31Q16 34 14 39M10 30Q12 35 10 40M-11.5 26Q-14 32 -11 38'],
];

export const parting = (ink: Ink): Drawing => [
  [ink, 'M-2 15Q-6 18.5 -9.3 19L-9.5 28Q-13 20 -10 13L10 13Q13 22 8.5 29Q9 22 7 18.500Q2 18.5 -2 15Z'],
];

export const forkedBeard = (ink: Ink): Drawing => [
  [ink, 'M-9.4 27Q-7 34 -2 33.500Q5 34 9 25Q11 37 4 44Q0 43 -2 40Q-4 43 -8 43Q-11 35 -9.4 27Z'],
  ['line', 'M-6 35L-6 40M-2 36L-2 40M2 36L2.5 41M6 33Q6.5 37 5.5 39'],
];

export const roundBeard = (ink: Ink): Drawing => [
  [ink, 'M-9.4 27Q-7 34.5 -2 34Q5 34 9 25Q12 33 8 37Q7 42 2 41Q-2 44 -5 40.500Q-11 39 -9.4 27Z'],
  ['line', 'M-6.5 35Q-7 38 -4.5 38M-2 36.500Q-2 40 1 39M5 34.500Q4 38 7 37'],
];

export const pointedBeard = (ink: Ink): Drawing => [
  [ink, 'M-8.8 33.400Q-1 34 2 24L6 26Q7 40 -11 44Q-8.5 38 -8.8 33.400Z'],
  ['line', 'M-5 36L-7 41M-1 35Q-2 38 -4 40M3 31Q2.5 35 1 37'],
];

export const moustache = (ink: Ink): Drawing => [
  [ink, 'M-3 28.600Q1 28 3 30Q5 31 6 29.500Q5 34 -2.6 30.400Q-9 33.5 -10 29.500Q-8 31 -3 28.600Z'],
];

const BAND: Drawing = [
  ['gold', 'M-11 12Q0 10 11.5 12L11 16Q0 14 -10.5 16Z'],
  ['spots', 'M-8.5 13.600Q0 12 10 13.7'],
];

export const spikedCrown = (velvet: Ink): Drawing => [
  [velvet, 'M-11 12L-13 6Q0 0 13.5 6L11 12Z'],
  ['gold', 'M-11 13L-17 4L-9.5 8.500L-8 2.500L-3.5 8.500L0 1.500L4 8.500L8.5 2.500L10 8.500L17.5 4L11.5 13Z'],
  ...BAND,
];

export const flaredCrown = (jewel: Ink): Drawing => [
  ['gold', 'M-11 13Q-12 7 -17 2.500Q-11 6 -8 2Q-4 5.5 0 1.500Q4 5.5 8.5 2Q11 6 17.5 2.500Q12.5 7 11.5 13Z'],
  [jewel, `M0 4.500L2.4 7.500L0 10.500L-2.4 7.500Z${pair(disc(7.5, 8, 1.7))}`],
  ...BAND,
];

export const archedCrown = (velvet: Ink): Drawing => [
  ['gold', `M-11 13C-21 3 -7 1 0 5C7 1 21 3 11.5 13Z${disc(0, 3, 2)}`],
  [velvet, pair('M2 11L2 7Q8 4 12 6Q13 8 9.5 11.500Z')],
  ...BAND,
];

export const tiara = (jewel: Ink): Drawing => [
  ['gold', 'M-10 15L-13 7Q-9 11 -6.5 5.500Q-3 10 0 3.500Q3 10 7 5.500Q9 11 13.5 7L10.5 15Q0 12.5 -10 15Z'],
  [jewel, disc(0, 3.4, 1.6) + pair(disc(6.7, 5.2, 1.4) + disc(13.2, 6.8, 1.4))],
  ['spots', 'M-7.5 12.500Q0 10.5 9 12.6'],
];

export const coronet = (jewel: Ink): Drawing => [
  ['gold', 'M-10 15C-17 7 -9 4 -6 10C-8 0 8 0 6 10C9 4 17 7 10.5 15Q0 12.5 -10 15Z'],
  [jewel, `M0 5L2.3 8.300L0 11.600L-2.3 8.300Z${pair(disc(9.7, 10.4, 1.4))}`],
];

export const flatCap = (cloth: Ink): Drawing => [
  [cloth, 'M-10 13L-17 5Q0 1 18 5L11 13Z'],
  ['gold-line', 'M-11 5.500L-7 11M-4 4.500L-2.5 11M4 4.500L2.5 11M12 5.500L7.5 11'],
  ...BAND,
];

export const beret = (cloth: Ink): Drawing => [
  [cloth, 'M-10 14C-23 11 -12 2 2 4C18 5 21 15 11 15Z'],
  ['pearls', 'M-11 9Q0 5 13 10'],
  ...BAND,
];

export const FEATHER: Drawing = [
  ['white', 'M6 12Q8 0 20 2Q28 5 26 15Q23 9 19 9L20 11Q14 8 6 12Z'],
  ['line', 'M7 11Q16 1 24 9'],
];

import type { Suit } from '../../../engine/types.js';
import { pip } from './card-art.js';
import * as dress from './card-court-dress.js';
import * as heads from './card-court-heads.js';
import { mapPath, mirrored, shifted, type Drawing } from './card-paths.js';

/** One half of a court card, in the order of painting. */
interface Court {
  behind?: Drawing;
  robe: Drawing;
  head: Drawing;
  held?: Drawing;
}

const { FACE, PROFILE } = heads;

const onRight = (thing: Drawing): Drawing => shifted([...thing, ...dress.HAND], 33);
const onLeft = (thing: Drawing): Drawing => shifted(mirrored([...thing, ...dress.HAND]), -25, 3);

/** Who looks which way and who holds what follows the English pattern. A court is put together when it is first seen. */
const COURTS: Record<string, () => Court> = {
  KS: () => ({
    robe: dress.ermineRobe('red', 'blue'),
    head: mirrored([
      ...heads.curls('steel'),
      ...FACE,
      ...heads.forkedBeard('steel'),
      ...heads.moustache('steel'),
      ...heads.spikedCrown('blue'),
    ]),
    held: onRight(dress.SWORD),
  }),
  KH: () => ({
    behind: dress.RAISED_SWORD,
    robe: dress.ermineRobe('blue', 'red'),
    head: [...heads.curls('gold'), ...FACE, ...heads.roundBeard('gold'), ...heads.archedCrown('suit')],
  }),
  KD: () => ({
    robe: dress.sashedRobe('blue', 'suit'),
    head: [...PROFILE, ...heads.pointedBeard('brown'), ...heads.lock('brown'), ...heads.flaredCrown('suit')],
    held: onRight(dress.AXE),
  }),
  KC: () => ({
    robe: dress.collaredRobe('red', 'blue'),
    head: [
      ...heads.curls('brown'),
      ...FACE,
      ...heads.roundBeard('brown'),
      ...heads.moustache('brown'),
      ...heads.flaredCrown('blue'),
    ],
    held: [...onRight(dress.SWORD), ...onLeft(dress.ORB)],
  }),
  QS: () => ({
    robe: dress.collaredRobe('blue', 'blue'),
    head: mirrored([...heads.veil('blue'), ...FACE, ...heads.parting('brown'), ...heads.coronet('red')]),
    held: onRight(dress.SCEPTRE),
  }),
  QH: () => ({
    robe: dress.lacedRobe('blue', 'suit'),
    head: [...heads.tresses('gold'), ...FACE, ...heads.parting('gold'), ...heads.tiara('suit')],
    held: onRight(dress.flower('red', dress.ROUND_PETAL, 5)),
  }),
  QD: () => ({
    robe: dress.collaredRobe('blue', 'red'),
    head: [...heads.veil('suit'), ...FACE, ...heads.parting('gold'), ...heads.coronet('blue')],
    held: onRight(dress.tulip('red')),
  }),
  QC: () => ({
    robe: dress.lacedRobe('red', 'blue'),
    head: mirrored([...heads.tresses('brown'), ...FACE, ...heads.parting('brown'), ...heads.tiara('white')]),
    held: onRight(dress.flower('white', dress.POINTED_PETAL, 8)),
  }),
  JS: () => ({
    robe: dress.sashedRobe('red', 'blue'),
    head: mirrored([...PROFILE, ...heads.lock('gold'), ...heads.flatCap('blue')]),
    held: onRight(dress.KNOTTED_STAFF),
  }),
  JH: () => ({
    robe: dress.collaredRobe('blue', 'suit'),
    head: [...PROFILE, ...heads.lock('gold'), ...heads.beret('suit')],
    held: [...onRight(dress.AXE), ...onLeft(dress.LEAF)],
  }),
  JD: () => ({
    robe: dress.lacedRobe('suit', 'blue'),
    head: mirrored([...heads.curls('brown'), ...FACE, ...heads.flatCap('suit')]),
    held: onRight(dress.HALBERD),
  }),
  JC: () => ({
    robe: mirrored(dress.sashedRobe('blue', 'suit')),
    head: [...heads.curls('gold'), ...FACE, ...heads.FEATHER, ...heads.beret('suit')],
    held: onRight(dress.ARROW),
  }),
};

/** The frame leaves a corner free for the pip at the head, and so for the turned index at the foot. */
const FRAME = 'M-50 60L-50 36Q-50 33 -47 33L-37 33Q-34 33 -34 30L-34 3Q-34 0 -31 0L47 0Q50 0 50 3L50 60';
const WAIST = 60;
/** A taller card lengthens the robe below this line, and leaves head and hands as they are. */
const CHEST = 49;
const LARGEST_SCALE = 0.88;

/** A double-ended court around the origin, in a picture of this height. Each path holds both halves. */
export function court(code: string, suit: Suit, height: number): Drawing {
  const { behind = [], robe, head, held = [] } = COURTS[code]();
  const reach = height / 2 - 0.5;
  const scale = Math.min(LARGEST_SCALE, reach / WAIST);
  const chest = reach - scale * CHEST;
  const aboveWaist = (y: number): number => (y < CHEST ? reach - scale * y : (chest * (WAIST - y)) / (WAIST - CHEST));
  const bothEnds = (path: string): string =>
    mapPath(
      path,
      (x) => scale * x,
      (_, y) => -aboveWaist(y),
    ) +
    mapPath(
      path,
      (x) => -scale * x,
      (_, y) => aboveWaist(y),
    );
  const half: Drawing = [['frame', FRAME], ...behind, ...robe, ...head, ...held];
  return [...half.map(([ink, path]): Drawing[0] => [ink, bothEnds(path)]), ['pips', pip(suit, -37.5, 8 - reach, 0.55)]];
}

/** A court's head and shoulders alone, 49 high. */
export const bust = (code: string): Drawing => [...dress.BUST, ...COURTS[code]().head];

import type { Sample } from '../../shared/dialog-parts/sample-cards.js';

const STRIP = 14;

/** Cards that lie on one another, as in a column. */
const column = (codes: string, left: number, top = 0): Sample['cards'] =>
  codes.split(' ').map((code, at) => [code, left, top + at * STRIP]);

const arrow = (x: number, y: number): string => `M${x} ${y}h13m-5-5 5 5-5 5`;
const tick = (x: number, y: number): string => `M${x} ${y}l3 4 6-9`;
const cross = (x: number, y: number): string => `M${x} ${y - 4}l8 8m0-8-8 8`;

const picture = (height: number, cards: Sample['cards'], marks: string): Sample => ({
  width: 92,
  height,
  cardWidth: 28,
  cards,
  marks,
});

/** A picture for each line of the string `rules`. */
export const RULE_PICTURES: Sample[] = [
  picture(53, [...column('KS QS', 0), ...column('2S AS', 60)], 'M38 27h.1m6 0h.1m6 0h.1'),
  picture(53, [...column('7H', 0, STRIP), ...column('8S 7H', 60)], arrow(37, 33)),
  picture(53, [...column('6S 5S', 0), ...column('6S 5H', 49)], tick(32, 28) + cross(82, 27)),
  picture(39, [...[0, 4, 8].flatMap((left) => column('back', left)), ...column('JD', 60)], arrow(41, 20)),
  picture(45, [...column('4C', 0, 6), ...column('5C', 60)], 'M34 33q5-17 20-15m-4-5 4 5-5 4'),
];

const move = (from, to, count = 1) => ({ from, to, count });

/** A way to solve each lesson, in their order. */
export const SOLUTIONS = [
  [move(1, 3)],
  [move(2, 3)],
  [move(1, 2, 3)],
  [move(0, 1, 2)],
  [move(0, 1), 'deal'],
  [move(3, 0, 4), move(1, 0, 4)],
  [move(2, 1), move(1, 2, 2)],
  [move(2, 1), move(2, 3), move(1, 3)],
  [move(1, 0, 5)],
  [move(1, 0, 6), 'deal'],
];

// `npm run train` writes this file.

/** For each kind of table, these are the weights of the terms in correction-terms.ts. */
export const CORRECTIONS: number[][] = [
  [0.96, 0.23, 0.03],
  [1.04, -0.02, 0],
  [1.05, 0.03, 0.01],
  [0.99, 0.05, 0.03],
  [1.03, 0.01, 0.02],
  [0.98, 0.34, 0.06],
];

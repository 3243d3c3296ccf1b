// `npm run train` writes this file.

/** For each kind of table, these are the weights of the terms in correction-terms.ts. */
export const CORRECTIONS: number[][] = [
  [0.97, 0.1, 0.01],
  [0.99, 0.19, -0.01],
  [1.05, 0.05, 0.01],
  [0.9, 0.22, 0.05],
  [1.13, -0.05, 0.05],
  [1.07, 0.32, 0.08],
];

import { openGame } from '../browser.js';

/** With no motion, a win's dialog does not wait for the celebration. */
export const openStillGame = (attributes = '', { head = '', ...options } = {}) =>
  openGame(attributes, { ...options, head: `${head}<style>body { --spider-duration: 0s }</style>` });

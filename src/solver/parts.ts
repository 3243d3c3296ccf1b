import { createBeam } from './beam.js';
import { isDeadlocked } from './deadlock.js';
import { createMoves } from './moves.js';
import { createPiles } from './piles.js';
import { createPrices } from './prices.js';
import { createQueue } from './queue.js';
import { createTree } from './tree.js';

/**
 * What a search is built from. These functions use nothing outside their own text but the language's globals,
 * so one copy of the code serves both this thread and the worker.
 */
export const PARTS = [
  createPrices,
  createPiles,
  createTree,
  createQueue,
  createMoves,
  createBeam,
  isDeadlocked,
] as const;

export type Parts = typeof PARTS;

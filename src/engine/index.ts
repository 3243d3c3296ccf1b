export { deal, type DealOptions } from './deal.js';
export { parseLayout, toLayout } from './layout.js';
export { progress } from './record.js';
export { verify } from './verify.js';
export { route } from './route.js';
export { legalActions, play } from './rules.js';
export { dealNumber } from './seed.js';
export type {
  Action,
  GameRecord,
  Layout,
  Move,
  Played,
  Position,
  Refusal,
  Status,
  Suit,
  Suits,
  Variant,
  Verified,
} from './types.js';

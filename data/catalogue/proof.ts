import { deal } from '../../src/engine/deal.js';
import { isWon, play } from '../../src/engine/rules.js';
import type { Action, Position, Variant } from '../../src/engine/types.js';
import { SUIT_COUNTS } from '../../src/engine/variants.js';
import { encode } from '../../src/solver/search/encode.js';
import { createSearch } from '../../src/solver/worker/program.js';
import { SOLVE_WEIGHTS } from '../../src/solver/search/weights.js';

/** A search may pass this many of its pauses. A limit of time would keep other deals on another machine. */
const PAUSES = 600;

const search = createSearch();

function findWin(start: Position): Action[] {
  const work = search({ start: encode(start), weights: SOLVE_WEIGHTS, timeMs: Infinity, shortenMs: 0 });
  for (let pause = 0; pause < PAUSES; pause++) {
    const { done, value } = work.next();
    if (done) return value.verdict === 'winnable' ? value.actions : [];
  }
  return [];
}

function winsInEngine(start: Position, actions: Action[]): boolean {
  const end = actions.reduce<Position | undefined>((position, action) => {
    const played = position && play(position, action);
    return played?.ok ? played.position : undefined;
  }, start);
  return end !== undefined && isWon(end);
}

/** Whether the engine replays a win of this deal at every suit count. */
export function isProven(variant: Variant, seed: number): boolean {
  let line: Action[] = [];
  // A number has the same ranks at every suit count, so a win with more suits is often a win with fewer.
  return SUIT_COUNTS.toReversed().every((suits) => {
    const start = deal({ variant, suits, seed });
    if (winsInEngine(start, line)) return true;
    line = findWin(start);
    return winsInEngine(start, line);
  });
}

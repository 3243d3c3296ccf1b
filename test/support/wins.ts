import { readFileSync } from 'node:fs';
import type { Action, Suits, Variant } from '../../src/index.js';

interface Win {
  variant: Variant;
  suits: Suits;
  seed: number;
  actions: Action[];
}

/** The won games among the test cases. */
export const WINS = readFileSync(new URL('../cases/wins.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as Win);

import { readFileSync } from 'node:fs';
import type { Action, Suits, Variant } from '../src/index.js';

interface Win {
  variant: Variant;
  suits: Suits;
  seed: number;
  actions: Action[];
}

/** Won games, which the tests, the benchmarks and the README's picture replay. */
export const WINS = readFileSync(new URL('./wins.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as Win);

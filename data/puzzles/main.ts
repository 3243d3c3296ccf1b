// Makes the daily puzzles. README.md has the method.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { packPuzzle } from '../../src/puzzle-engine/packed-puzzle.js';
import { listMoves } from '../../src/engine/piles.js';
import { ROOT } from '../../build/project.js';
import { cacheFile } from '../cache-file.js';
import { surveyGames } from './cache.js';
import { turnsOf } from './judge.js';
import { selectWeeks } from './select.js';
import type { Candidate } from './survey.js';

const GAMES = 13_500;
/** These are the fewest whole weeks that hold three years. */
const WEEKS = 157;

function pack(candidate: Candidate): string {
  const places = turnsOf(candidate).map(({ piles, move }) =>
    listMoves(piles).findIndex((listed) => isDeepStrictEqual(listed, move)),
  );
  return packPuzzle({ ...candidate, places });
}

const surveyed = cacheFile('puzzles.jsonl', new URL('survey.ts', import.meta.url));
const weeks = selectWeeks(surveyGames(GAMES, surveyed), WEEKS);
writeFileSync(
  join(ROOT, 'src/puzzle-engine/daily-data.ts'),
  `// \`npm run puzzles\` wrote this. It is frozen, since any change would give past days other puzzles.
export const PACKED_WEEKS = [
${weeks.map((week) => `  '${week.map(pack).join(' ')}',`).join('\n')}
];
`,
);
console.log(`Done after ${Math.round(process.cpuUsage().user / 1e6)} s of CPU`);

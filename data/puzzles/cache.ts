import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { surveyGame, type Candidate } from './survey.js';

/** The candidates of the first games. The file has a line for each game, so a run that was stopped goes on where it was. */
export function surveyGames(count: number, path: string): Candidate[] {
  mkdirSync(dirname(path), { recursive: true });
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n').slice(0, -1) : [];
  while (lines.length < count) {
    lines.push(JSON.stringify(surveyGame(lines.length + 1)));
    appendFileSync(path, `${lines.at(-1)}\n`);
  }
  return lines.slice(0, count).flatMap((line) => JSON.parse(line) as Candidate[]);
}

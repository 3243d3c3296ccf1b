import type { Game } from '../../core/game/game.js';
import type { Phrase } from '../../core/i18n/translator.js';
import type { Result } from '../../core/storage/results/results.js';

/** The bests that a counted win set for its variant and suit count, and its streak. On a tie the earlier win stands. */
function recordsOf(win: Result, results: readonly Result[]): Phrase[] {
  const best = { score: -1, seconds: Infinity, moves: Infinity };
  let streak = 1;
  for (const earlier of results) {
    if (earlier === win) break;
    if (earlier.outcome === 'abandoned') streak = 1;
    if (earlier.outcome !== 'won') continue;
    streak++;
    if (earlier.variant !== win.variant || earlier.suits !== win.suits) continue;
    best.score = Math.max(best.score, earlier.score);
    best.seconds = Math.min(best.seconds, earlier.seconds);
    best.moves = Math.min(best.moves, earlier.moves);
  }
  // A first win is the fastest and the shortest by default, which is not worth saying.
  const hasRival = best.score >= 0;
  const records: Phrase[] = [];
  if (win.score > best.score) records.push(['newBest']);
  if (hasRival && win.seconds < best.seconds) records.push(['fastestYet']);
  if (hasRival && win.moves < best.moves) records.push(['shortestYet']);
  if (streak > 1) records.push(['winsInARow', { n: streak }]);
  return records;
}

/** What was special about this win at the time that it was won. */
export function featsOf(game: Game, results: readonly Result[]): Phrase[] {
  if (game.assisted) return [];
  const result = results.findLast(({ id }) => id === game.id);
  const feats = result?.outcome === 'won' ? recordsOf(result, results) : [];
  if (!game.undos) feats.push([game.hints ? 'noUndo' : 'cleanWin']);
  return feats;
}

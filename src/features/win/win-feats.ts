import type { Game } from '../../core/game/game.js';
import type { Phrase } from '../../core/i18n/translator.js';
import { wasPlayedBefore, type Result } from '../../core/storage/results/results.js';
import { winStreaks } from '../../core/storage/results/stats.js';
import type { Save } from '../../core/storage/saves/save-format.js';

/** The bests that a counted win set for its variant and suit count, and its streak. On a tie the earlier win stands. */
function recordsOf(win: Result, results: readonly Result[]): Phrase[] {
  const best = { score: -1, seconds: Infinity, moves: Infinity };
  const upToWin = results.slice(0, results.indexOf(win) + 1);
  for (const earlier of upToWin.slice(0, -1)) {
    if (earlier.outcome !== 'won' || earlier.variant !== win.variant || earlier.suits !== win.suits) continue;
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
  const streak = win.before === 'won' ? 0 : winStreaks(upToWin).streak;
  if (streak > 1) records.push(['winsInARow', { n: streak }]);
  return records;
}

/** A game with no result, such as one of a custom layout, is known only by the attempts that are still saved. */
const isRetry = (game: Game, result: Result | undefined, saves: readonly Save[]): boolean =>
  result ? wasPlayedBefore(result) : saves.some(({ id, status }) => id !== game.id && status !== 'new');

/** What was special about this win at the time that it was won. `saves` are those of its deal. */
export function featsOf(game: Game, results: readonly Result[], saves: readonly Save[]): Phrase[] {
  if (game.assisted || game.labels.practice) return [];
  const result = results.findLast(({ id }) => id === game.id);
  const feats = result?.outcome === 'won' ? recordsOf(result, results) : [];
  if (!game.undos && !isRetry(game, result, saves)) feats.push([game.hints ? 'noUndo' : 'cleanWin']);
  return feats;
}

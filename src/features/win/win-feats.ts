import type { Game } from '../../core/game/game.js';
import type { Phrase } from '../../core/i18n/translator.js';
import { isRankedWin, wasPlayedBefore, type Result } from '../../core/storage/results/results.js';
import { currentStreak } from '../../core/storage/results/stats.js';
import type { Save } from '../../core/storage/saves/save-format.js';

/** The bests that a ranked win set for its variant and suit count. On a tie the earlier win stands. */
function recordsOf(win: Result, results: readonly Result[]): Phrase[] {
  const best = { score: -1, seconds: Infinity, moves: Infinity };
  for (const earlier of results.slice(0, results.indexOf(win))) {
    if (!isRankedWin(earlier) || earlier.variant !== win.variant || earlier.suits !== win.suits) continue;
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
  return records;
}

function streakOf(win: Result, results: readonly Result[]): Phrase[] {
  const upToWin = results.slice(0, results.lastIndexOf(win) + 1);
  const n = win.before === 'won' ? 0 : currentStreak(upToWin);
  return n > 1 ? [['winsInARow', { n }]] : [];
}

/** A game with no result, such as one of a custom layout, is known only by the attempts that are still saved. */
const isRetry = (game: Game, result: Result | undefined, saves: readonly Save[]): boolean =>
  result ? wasPlayedBefore(result) : saves.some(({ id, status }) => id !== game.id && status !== 'new');

/** What was special about this win at the time that it was won. `saves` are those of its deal. */
export function featsOf(game: Game, results: readonly Result[], saves: readonly Save[]): Phrase[] {
  if (game.labels.practice) return [];
  const result = results.findLast(({ id }) => id === game.id);
  const streak = result?.outcome === 'won' ? streakOf(result, results) : [];
  if (game.assisted) return streak;
  const feats = result?.outcome === 'won' ? [...recordsOf(result, results), ...streak] : [];
  if (!game.undos && !isRetry(game, result, saves)) feats.push([game.hints ? 'noUndo' : 'cleanWin']);
  return feats;
}

import type { Game } from '../../game/game.js';
import type { Phrase } from '../../i18n/translator.js';
import type { Result } from '../../storage/results.js';
import { totals } from '../../storage/stats.js';

/** The bests that a counted win set for its variant and suit count. On a tie the earlier win keeps one. */
function bestsOf(win: Result, earlier: readonly Result[], showsPoints: boolean): Phrase[] {
  const rivals = earlier.filter(
    ({ outcome, variant, suits }) => outcome === 'won' && variant === win.variant && suits === win.suits,
  );
  const bests: Phrase[] = [];
  if (showsPoints && rivals.every(({ score }) => win.score > score)) bests.push(['newBest']);
  // A first win is the fastest and the shortest by default, which is not worth saying.
  if (!rivals.length) return bests;
  if (rivals.every(({ seconds }) => win.seconds < seconds)) bests.push(['fastestYet']);
  if (rivals.every(({ moves }) => win.moves < moves)) bests.push(['shortestYet']);
  return bests;
}

/** What was special about this win at the time that it was won. */
export function featsOf(game: Game, results: readonly Result[], showsPoints: boolean): Phrase[] {
  if (game.assisted) return [];
  const feats: Phrase[] = [];
  const at = results.findIndex(({ id, outcome }) => id === game.id && outcome === 'won');
  if (at >= 0) {
    const earlier = results.slice(0, at);
    const streak = totals(earlier).streak + 1;
    feats.push(...bestsOf(results[at], earlier, showsPoints));
    if (streak > 1) feats.push(['winsInARow', { n: streak }]);
  }
  if (!game.undos) feats.push([game.hints ? 'noUndo' : 'cleanWin']);
  return feats;
}

import type { StringKey } from '../core/i18n/strings.js';

/** All the text that the standings show. The build takes its translations from the game's languages. */
export const GAME_KEYS = [
  ...(['name', 'score', 'loading', 'retry', 'noWins'] as const),
  ...(['standingsDay', 'standingsWeek', 'standingsMonth', 'standingsAll', 'standingsPlace', 'standingsDays'] as const),
  ...(['standingsNone', 'standingsDown', 'standingsRefused'] as const),
] satisfies StringKey[];

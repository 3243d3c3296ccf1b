import { IMPORT_FAULTS } from '../../core/storage/results/results-file.js';

export const text = {
  all: 'All',
  allVariants: 'All kinds of Spider',
  played: 'Played',
  unfinished: 'Under way',
  wins: 'Won',
  winRate: 'Win rate',
  moreStats: 'More statistics',
  withoutUndo: 'Won without undo',
  firstTries: 'Won at first try',
  firstTryRate: 'First-try win rate',
  hintsWinRate: 'Following the hints wins',
  streak: 'Streak',
  bestStreak: 'Best streak',
  bestScore: 'Best score',
  averageScore: 'Average score',
  bestTime: 'Best time',
  averageTime: 'Average time',
  fewestMoves: 'Fewest moves',
  averageMoves: 'Average moves',
  recent: 'Recent games: {won} of {n} won',
  bestDailyStreak: 'Best: {n}',
  savedElsewhere: 'Unfinished games that count as played, but are not saved here: {n}.',
  notCounted:
    'Games under way that don’t count as played: {n}. They are custom layouts, or have had no move since Reset.',

  // Finished games
  finishedGames: 'Games',
  noGames: 'No finished games yet.',
  gamesNotHere:
    'Games that were imported, or finished long ago, count in your statistics, but their moves are not saved here.',
  gameWon: 'Won',
  gameGivenUp: 'Given up',

  // The file
  export: 'Export',
  crowded: 'Your statistics take up much of this site’s storage. Export them, then reset them to make room.',
  crowdedByGames: 'Your unfinished games take up much of this site’s storage.',
  clearOut: 'Clear out old games',
  confirmClearOut:
    'Unfinished games to be erased: {n}. The {kept} that you played last will stay, and none will count as a loss.',
  yesClearOut: 'Yes, erase them',
  clearedOut: 'The old games were erased.',
  import: 'Import',
  reset: 'Reset',
  confirmReset: 'Erase your statistics, daily calendar and local leaderboard?',
  statsErased: 'Your statistics were erased.',
  imported: { one: 'Added {n} game.', other: 'Added {n} games.' },
  importedUnknown: '{added} Games of an unknown kind of Spider are kept, but not shown: {n}.',
  importedForNow: {
    one: 'Added {n} game, until this page is closed.',
    other: 'Added {n} games, until this page is closed.',
  },
  notImported: 'Nothing was imported: {why}',
  notUtf8: 'the file’s encoding is not UTF-8. Save it again as UTF-8, not as ANSI or Windows-1252.',
  ...IMPORT_FAULTS,
  notJson: 'the file is not JSON, or is cut short.',
  unreadable: 'the file can’t be read.',
  tooDeep: 'the file is nested more than 8 levels deep.',
};

declare module '../../core/i18n/strings.js' {
  interface Texts {
    statistics: keyof typeof text;
  }
}

export const text = {
  helpedWin: 'It counts as a win. The coach saw the hidden cards, so it sets no record.',
  shownWin: 'The coach made the last move, so this is not counted as your win.',
  practiceWin: 'This was practice, so it is not in your statistics.',
  wonLate: 'Won late, so it adds nothing to the daily streak.',
  dailyInvitation: 'Each day, everyone gets the same cards.',
  nextDaily: 'Next deal in {hours} h {minutes} min',

  // Feats
  newBest: 'New best!',
  fastestYet: 'Fastest yet',
  shortestYet: 'Fewest moves yet',
  winsInARow: '{n} wins in a row',
  noUndo: 'No undo',

  // The score
  arithmetic: 'How the score adds up',
  startPoints: 'Start',
  runs: 'Runs',
  winPoints: 'Win',
  speedBonus: 'Speed bonus',
};

declare module '../../core/i18n/strings.js' {
  interface Texts {
    win: keyof typeof text;
  }
}

export const text = {
  assistedWin: 'The solver helped, so this win is not counted.',
  wonLate: 'Won late, so it adds nothing to the daily streak.',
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

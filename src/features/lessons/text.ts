export const text = {
  lessonNumber: 'Lesson {n} of {total}',
  lessonBack: 'Go back a lesson',
  lessonSkip: 'Skip this lesson',
  lessonNext: 'Next lesson',
  lessonHow: 'Tap a card or drag it, or use the arrow keys and Enter.',
  lessonSolved: 'Well done!',
  lessonTryMove: 'Try this: {cards} to column {column}.',
  lessonTryStock: 'Now tap the stock.',
  lessonsPlay: 'Play a real game',
  lessonsOver: 'Your turn! Turn up the hidden cards, and tap the stock when you run out of moves.',

  // The goals
  aimMove: 'Move the one card that fits.',
  aimDeal: 'Fill the column, then tap the stock.',
  aimTurn: { one: 'Turn up a card in {n} move.', other: 'Turn up a card in {n} moves.' },
  aimSpaces: 'Have two empty columns in {n} moves.',
  aimRun: { one: 'Finish a run in {n} move.', other: 'Finish a run in {n} moves.' },

  // Each lesson's sentence, and the answer to its mistake
  lessonRank: 'A card goes on any card that is one rank higher, whatever its suit.',
  lessonTurn: 'A face-down card turns over as soon as nothing lies on it.',
  missedTurn: 'That fits, but no hidden card lay under the 9.',
  lessonTogether: 'Cards of one suit in falling order move together. Tap or drag the highest.',
  lessonSpace: 'An empty column takes any card or sequence, even a king.',
  missedSpace: 'The king still covers the card. Take king and queen together.',
  lessonDeal: 'The face-down pile is the stock, which deals a card to every column if none is empty.',
  lessonRun: 'A run of one suit from king down to ace leaves the table, and clearing the table wins.',
  missedRun: 'A run is all one suit, so the 8 belongs on the 9 of spades.',
  lessonSuit: 'Build on the same suit when you can, so that the cards can move on together.',
  missedSuit: 'Now the heart blocks the 7, as mixed suits can’t move together.',
  lessonKeep: 'An empty column is your room to work, so lend it to a card that can leave again.',
  missedKeep: 'A king fits on no card, so it would be stuck there.',
  lessonSplit: 'You can split a sequence, and take only the part that you need.',
  missedSplit: 'The king’s column lacks only 5 down to ace. Take it from the 5.',
  lessonTidy: 'The ace that you need is in the stock, but new cards cover every column, so tidy up first.',
  missedTidy: 'The new cards buried the spades before you joined them.',
  missedGoal: 'That move is allowed, but it brings the goal no nearer.',
};

declare module '../../core/i18n/strings.js' {
  interface Texts {
    lessons: keyof typeof text;
  }
}

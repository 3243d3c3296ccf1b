export const text = {
  randomDeal: 'Random deal',
  difficulty: 'Difficulty of a random deal',
  anyGrade: 'Any',
  anyWinnable: 'Winnable',
  aboutAny: 'Any deal, winnable or not',
  aboutAnyOfTwoDecks: 'Any deal. Almost all can be won.',
  winnableOnly: 'Winnable deals only',
  aboutGraded: 'Winnable deals of this difficulty',
  otherVariants: 'Other kinds of Spider',
  aboutSpider: 'The classic: two decks and ten columns.',
  aboutTraditional: 'Two decks, with five cards in each of ten columns and more in the stock.',
  aboutSpiderette: 'A short game: one deck, and seven columns of one to seven cards.',
  aboutWisp: 'A short game: one deck, and seven columns of three cards.',

  // Games under way
  gamesUnderWay: 'Games under way',
  olderGames: 'Older games',
  giveUpGame: 'Give up: {deal}',
  gaveUp: 'You gave up a game ({moves}).',
  confirmGiveUp: 'Yes, give it up',

  // The calendar
  earlierDays: 'Earlier days',
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  monthWon: 'Every day won',
  dayWon: '{day}, won',
  dayWonLate: '{day}, won late',
  dayUnderWay: '{day}, under way',
  markWon: 'Won',
  markWonLate: 'Won late',
  markUnderWay: 'Under way',

  // The deal box
  typedDeal: 'Deal number, date or word',
  typeDeal: 'Type a deal',
  typedDay: 'The daily deal of {day}',
  typedWord: 'The deal for the word “{word}”',
  typedLayout: 'A custom layout. Columns: {n}',
  whichDate: 'That can be two dates. Which do you mean?',
  badSeed: 'Type a number or a word, of at most 1,000 characters.',
  noSuchDate: 'There is no such date, from 1970 on.',
  needsYear: 'If that is a date, add its year.',
  notWhole: 'A deal number is a whole number, and a date needs its year.',
  tooHigh: 'Deal numbers go up to 2147483647.',
  badSuits: 'A deal has 1, 2 or 4 suits.',
  isPuzzle: 'This is a Spider puzzle, not a deal. Follow its link to play it.',
  noNumber: 'A custom layout has no number. Paste its cards instead.',
  notACard: '“{word}” is not a card, such as KS or 10H.',
  cardsMissing: 'A layout needs whole suits. These cards are missing: {cards}',
  badColumns:
    'A layout has 2 to 10 columns, separated by “;”, and up to 104 cards. A column has one “|”, then face-up cards that are no finished run.',
};

declare module '../../core/i18n/strings.js' {
  interface Texts {
    'deal-picker': keyof typeof text;
  }
}

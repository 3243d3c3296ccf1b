import type { PUZZLE_KEYS } from '../core/i18n/puzzle-keys.js';
import type { Plural, StringKey } from '../core/i18n/strings.js';
import type { Translator, Values } from '../core/i18n/translator.js';

/** The puzzle's own English. It is no part of the game's `Strings`, so the game's languages need not carry it. */
export const text = {
  puzzle: 'Spider puzzle',
  turnCard: { one: 'Turn a card in {n} move', other: 'Turn a card in {n} moves' },
  emptyColumn: { one: 'Empty a column in {n} move', other: 'Empty a column in {n} moves' },
  completeRun: { one: 'Finish a run in {n} move', other: 'Finish a run in {n} moves' },
  movesOfPar: '{moves} of {par}',
  dayBefore: 'The day before',
  dayAfter: 'The day after',
  puzzleStartAgain: 'Start again',
  puzzleNudge: 'Nudge',
  puzzleSolution: 'Solution',

  puzzleTip: 'A card goes on any card one rank higher. A sequence of one suit moves together.',
  runTip: 'A run is one suit, from king down to ace. A card goes on any card one rank higher.',
  staysDown: 'That card stays face down. You need only the cards that you can see.',
  pastPar: 'That was not the shortest way. Play on, or start again.',
  puzzleStartWith: 'Start with the {cards}, in column {column}.',
  puzzleStartAgainWith: 'Start again, with the {cards} in column {column}.',
  puzzleStartWasRight: 'You started with the right cards.',
  puzzleWatchCost: 'If you watch the solution, this day won’t count for your streak.',
  puzzleWatch: 'Watch anyway',
  puzzleNotTodays: 'This is not today’s puzzle.',
  puzzleToday: 'Today’s puzzle',
  puzzleLinkEarly: 'The puzzle in this link is not out yet.',
  puzzleLinkBad: 'The date in this link can’t be read.',
  puzzleKeys: 'Arrows: go between columns and cards\nEnter, Space: pick up, put down\nEsc: cancel\nU: undo\nH: nudge',
  puzzleWatching: 'This is the solution.',
  puzzleWatched: 'You watched the solution. Start again to play it yourself.',

  madePar: { one: 'Perfect! Solved in {n} move.', other: 'Perfect! Solved in {n} moves.' },
  solvedIn: { one: 'Solved in {n} move.', other: 'Solved in {n} moves.' },
  overPar: 'Solved in {n} moves. Can you do it in {par}?',
  tryCount: { one: '{n} try', other: '{n} tries' },
  withNudge: 'With a nudge',
  withSolution: 'After watching the solution',
  puzzleStreak: { one: 'Streak: {n} day', other: 'Streak: {n} days' },
  sharePuzzle: {
    one: '{puzzle}: solved in {n} move (best possible: {par}).',
    other: '{puzzle}: solved in {n} moves (best possible: {par}).',
  },
  shareWatched: '{puzzle}: I watched the solution.',
  puzzleNotSaved: 'This browser can’t save your result.',

  puzzleMalformed: 'This puzzle can’t be read: {why}',
  puzzleImpossible: 'This puzzle is impossible: no moves of face-up cards meet its goal.',
  puzzleTooLarge: 'This puzzle is too large to prove: it has too many ways to move.',
} satisfies Record<(typeof PUZZLE_KEYS)[number], string | Plural>;

/** The game's keys that the puzzle shows or speaks. The build takes their translations from the game's languages. */
export const GAME_KEYS = [
  ...(['card', 'ace', 'jack', 'queen', 'king', 'spades', 'hearts', 'diamonds', 'clubs', 'sequence'] as const),
  ...(['tableGuide', 'column', 'cards', 'cardsDown', 'inSequence', 'canGo', 'cannotGo'] as const),
  ...(['blocked', 'empty', 'pickedUp', 'putBack', 'moved', 'turned', 'lifted', 'undone'] as const),
  ...(['face-down', 'not-a-sequence', 'wrong-rank', 'noTarget', 'kingStays'] as const),
  ...(['lost', 'loading', 'undo', 'moves'] as const),
  ...(['share', 'orCopy', 'copy', 'copied', 'copyThis', 'close'] as const),
] satisfies StringKey[];

export type OwnStrings = Record<keyof typeof text, string | Plural>;
export type PuzzleKey = keyof typeof text | StringKey;
export type PuzzleStrings = Record<PuzzleKey, string | Plural>;
export type PuzzleTranslator = Translator & ((key: PuzzleKey, values?: Values) => string);
export type PuzzlePhrase = [key: PuzzleKey, values?: Values];

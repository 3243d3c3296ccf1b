/** Text that depends on the number `{n}`, by CLDR plural category. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Everything shown or spoken. `{name}` marks a value, and a line break parts the items of a list. */
export const ENGLISH = {
  title: 'Spider Solitaire',

  // The toolbar and the line under the table
  newGame: 'New game',
  menu: 'Menu',
  deals: 'Choose a deal',
  restart: 'Restart',
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  solver: 'Solver',
  stats: 'Statistics',
  share: 'Share',
  settings: 'Settings',
  help: 'Help',
  score: 'Score',
  moves: 'Moves',
  time: 'Time',
  suits: 'Suits',
  suitCount: { one: '{n} suit', other: '{n} suits' },
  dealNumber: 'Deal {seed}',
  customDeal: 'Custom layout',
  winCount: { one: '{n} win', other: '{n} wins' },
  best: 'Best {n}',
  assisted: 'Assisted',
  close: 'Close',
  cancel: 'Cancel',

  // The table, as a screen reader hears it
  card: '{rank} of {suit}',
  ace: 'Ace',
  jack: 'Jack',
  queen: 'Queen',
  king: 'King',
  spades: 'spades',
  hearts: 'hearts',
  diamonds: 'diamonds',
  clubs: 'clubs',
  sequence: '{first} down to {last}',
  blocked: '{card}, covered',
  column: 'Column {column}, {down} face down, {up} face up',
  empty: 'Empty',
  stock: 'Deal a row, {n} left',
  runsDone: 'Finished runs: {n} of {total}',
  started: 'New game. {deal}.',
  resumed: 'Game resumed. {deal}.',
  pickedUp: 'Picked up {cards}. Choose a column.',
  putBack: 'Put back.',
  moved: 'Moved {cards} to column {column}.',
  dealt: 'Dealt {cards}.',
  turned: 'Turned up {cards} in column {column}.',
  lifted: 'Finished a run of {suit}.',
  undone: 'Undone: the move from column {from} to column {to}.',
  undoneDeal: 'Undone: the deal.',

  // Refusals and trouble
  'game-over': 'This game is over.',
  'bad-action': 'That is not a move.',
  'face-down': 'A face-down card can’t be moved.',
  'not-a-sequence': 'Only a falling sequence of one suit moves together.',
  'wrong-rank': 'A card goes on one that is a rank higher.',
  'stock-empty': 'The stock is empty.',
  'empty-column': 'Fill the empty columns before you deal.',
  noTarget: 'There is nowhere to put that.',
  lost: 'No moves are left.',
  cannotSave: 'This browser can’t save your game, but you can play on.',
  damaged: 'Some saved data was damaged and can’t be resumed. It has been set aside.',
  newer: 'Some saved data is from a newer version. It is left as it is, so this game may not be saved.',

  // Hints
  hintMove: '{cards} from column {from} to {column}: {why}',
  'complete-run': 'it finishes a run.',
  'turn-card': 'it turns a card over.',
  'make-space': 'it empties a column.',
  'same-suit': 'it joins its own suit.',
  build: 'it builds a sequence.',
  prepare: 'it opens up a better move.',
  'fill-space': 'it fills a space, so you can deal.',
  deal: 'Deal a new row.',
  noHint: 'No useful move is left.',

  // The solver
  solverNote:
    'The solver sees every card. Once it answers, this game is assisted and adds to no wins, bests or leaderboard.',
  ask: 'Can I still win?',
  rewind: 'Take me back',
  show: 'Show me',
  finish: 'Finish',
  searching: 'Looking for a win…',
  winnable: 'Yes, you can still win.',
  unwinnable: 'No, there is no win from here.',
  unknown: 'The solver could not tell.',
  rewound: {
    one: 'Took you back {n} move, to where a win is proven.',
    other: 'Took you back {n} moves, to where a win is proven.',
  },
  hopeless: 'This deal can’t be won, even from the start.',
  showing: { one: '{n} move to go. Take over at any time.', other: '{n} moves to go. Take over at any time.' },
  pause: 'Pause',
  play: 'Play',
  step: 'Step',
  pace: 'Speed {n}×',
  allVisible: 'No card is hidden any more.',
  noFinish: 'No finish was found from here.',
  findingDeal: 'Finding a winnable deal…',
  unproven: 'No deal was proven in time. This one may not be winnable.',

  // Choosing a deal
  confirmTitle: 'Give up this game?',
  confirmText: 'It will count as a loss, and end your streak.',
  keepPlaying: 'Keep playing',
  giveUp: 'Yes, deal again',
  variant: 'Variant',
  spider: 'Spider',
  traditional: 'Traditional',
  spiderette: 'Spiderette',
  'will-o-the-wisp': 'Will o’ the Wisp',
  randomDeal: 'Random deal',
  dailyDeal: 'Today’s deal',
  hostDeal: 'This page’s deal',
  typedDeal: 'Deal number or word',
  badSeed: 'Type a number or a word, of at most 1,000 characters.',
  dailyStreak: { one: 'Daily streak: {n} day', other: 'Daily streak: {n} days' },
  dayWon: '{day}, won',
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  shareWon: 'I won {game} in {moves} moves and {time}.',
  sharePlaying: 'I am playing {game}. Moves so far: {moves}.',
  shareLost: 'I ran out of moves in {game}.',
  copied: 'Copied to the clipboard.',
  copyThis: 'Copy this: {text}',

  // A win, and the leaderboard
  won: 'You won!',
  assistedWin: 'The solver helped, so this win is not counted.',
  startPoints: 'Start',
  runs: 'Runs',
  winPoints: 'Win',
  speedBonus: 'Speed bonus',
  newBest: 'New best!',
  leaderboard: 'Leaderboard',
  place: 'Place {n} on the leaderboard.',
  name: 'Name',
  you: 'You',
  namePrompt: 'Your name for the leaderboard',
  badName: 'A name has 1 to 24 characters.',
  send: 'Send',
  decline: 'No thanks',
  sending: 'Sending…',
  sendLater: 'The leaderboard is not answering. Your win is kept, and will be sent later.',
  sendRefused: 'The leaderboard refused this win: {error}',
  thisDeal: 'This deal',
  allDeals: 'All deals',
  loading: 'Loading…',
  noWins: 'No wins yet.',
  boardDown: 'The shared leaderboard is not answering. These are your own wins.',

  // Statistics
  all: 'All',
  played: 'Played',
  wins: 'Won',
  winRate: 'Win rate',
  bestScore: 'Best score',
  bestTime: 'Best time',
  streak: 'Streak',
  bestStreak: 'Best streak',
  recent: 'Recent games: {won} of {n} won',
  export: 'Export',
  import: 'Import',
  reset: 'Reset',
  confirmReset: 'Erase your statistics, daily calendar and local leaderboard for good?',
  imported: { one: 'Added {n} game.', other: 'Added {n} games.' },
  notImported: 'Nothing was imported: {why}',
  notJson: 'the file is not JSON, or is cut short.',
  notStatistics: 'the file does not hold Spider statistics.',
  newerFile: 'the file is from a newer version.',
  badEntry: 'game {n} has a bad “{field}”.',
  unreadable: 'the file is too large or can’t be read.',

  // Settings
  theme: 'Theme',
  felt: 'Felt',
  light: 'Light',
  dark: 'Dark',
  auto: 'Auto',
  speed: 'Animation',
  normal: 'Normal',
  fast: 'Fast',
  slow: 'Slow',
  off: 'Off',
  tap: 'A tap on a card',
  move: 'Moves it',
  choose: 'Chooses it',
  stockSide: 'Stock',
  left: 'Left',
  right: 'Right',
  sound: 'Sound',
  fourColours: 'Four-colour suits',
  dimming: 'Dim cards that can’t move',
  winnableOnly: 'Winnable deals only',

  // Help
  rulesTitle: 'Rules',
  rules:
    'Build runs of one suit from king down to ace. Each leaves the table. Clear them all to win.\n' +
    'A card goes on any card one rank higher, or into an empty column.\n' +
    'Cards move together only as a falling sequence of one suit.\n' +
    'Tap the stock to deal a card to each column. No column may be empty.\n' +
    'Drag a card, or tap it. Hover or hold to spread a crowded column.',
  scoring:
    'You start with 500. A move or deal costs 1, and a run earns 100. Undo is free.\n' +
    'A win earns 1,000, and a speed bonus of 1,000 less 1 for every three seconds.',
  keysTitle: 'Keys',
  keys:
    'Arrows: go between columns and cards\n' +
    'Enter: pick up, put down\n' +
    'Esc: cancel\n' +
    'Space, D: deal\n' +
    'H: hint, and again for the next\n' +
    'U, Ctrl+Z: undo\n' +
    'Ctrl+Y, Ctrl+Shift+Z: redo\n' +
    '?: help',
  habitsTitle: 'Good habits',
  habits:
    'Uncover face-down cards first.\n' +
    'Keep a column empty: it is your room to sort.\n' +
    'Drop a card on its own suit when you can.\n' +
    'Undo early, before a bad move is buried.',
  mistakesTitle: 'Usual mistakes',
  mistakes:
    'Building long mixed sequences, which can’t move.\n' +
    'Wasting a space on a card that can’t leave it.\n' +
    'Dealing too soon, or to escape trouble.\n' +
    'Chasing one suit while the rest clog up.',
};

export type StringKey = keyof typeof ENGLISH;
export type Strings = Record<StringKey, string | Plural>;

export const text = {
  learnOffer: 'New to Spider? Learn it at the table, in a few minutes.',
  rulesTitle: 'Rules',
  rules:
    'Build runs of one suit from king down to ace. Each leaves the table. Clear them all to win.\n' +
    'A card goes on any card one rank higher, or into an empty column.\n' +
    'Cards move together only as a falling sequence of one suit.\n' +
    'Tap the stock to deal a card to each column. No column may be empty.\n' +
    'Drag a card, or tap it. Hover or hold to spread a crowded column.',
  scoring:
    'You start with 500. A move or a new row costs 1, and a run earns 100. Undo is free.\n' +
    'A win earns 1,000, and a speed bonus of 1,000 less 1 for every three seconds.',
  keysTitle: 'Keys',
  keys:
    'Arrows: go between columns and cards\n' +
    'Enter: pick up, put down\n' +
    'Esc: cancel\n' +
    'E: have a screen reader say each end card\n' +
    'Space, D: deal a row\n' +
    'H: hint, and again for the next\n' +
    'U, Ctrl+Z: undo\n' +
    'Ctrl+Y, Ctrl+Shift+Z: redo\n' +
    'M: bookmarks\n' +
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
    'Dealing a row too soon, or to escape trouble.\n' +
    'Chasing one suit while the rest clog up.',
};

declare module '../../core/i18n/strings.js' {
  interface Texts {
    help: keyof typeof text;
  }
}

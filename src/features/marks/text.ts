export const text = {
  markHere: 'Mark this position',
  marksIntro: 'Mark a position, try another line, and come back. Going to a mark counts as undo.',
  marksFull: 'There is no room for another mark. Remove one first.',
  markName: 'Mark {name}',
  leftOff: 'Where you left off',
  youAreHere: 'You are here',
  faceDown: '{n} face down',
  removeMark: 'Remove: {mark}',
  markRemoved: 'Removed: {mark}',
  marked: 'Mark {name} is set.',
  atMark: 'Back at mark {name}.',
  atLeftOff: 'Back where you left off.',
};

declare module '../../core/i18n/strings.js' {
  interface Texts {
    marks: keyof typeof text;
  }
}

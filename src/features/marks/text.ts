export const text = {
  markHere: 'Bookmark this position',
  marksIntro: 'Bookmark a position, try another way, and come back. Going to a bookmark counts as undo.',
  marksFull: 'There is no room for another bookmark. Remove one first.',
  markName: 'Bookmark {name}',
  leftOff: 'Where you left off',
  youAreHere: 'You are here',
  faceDown: '{n} face down',
  removeMark: 'Remove: {mark}',
  markRemoved: 'Removed: {mark}',
  marked: 'Bookmark {name} is set.',
  atMark: 'Back at bookmark {name}.',
  atLeftOff: 'Back where you left off.',
};

declare module '../../core/i18n/strings.js' {
  interface Texts {
    marks: keyof typeof text;
  }
}

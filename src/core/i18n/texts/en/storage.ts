/** The text about saving, export and import. */
export const storage = {
  cannotSave: 'This browser can’t save your game, but you can play on.',
  damaged: 'Some saved data was damaged and can’t be resumed. It has been set aside.',
  newer: 'Some saved data is from a newer version. It is left as it is, so this game may not be saved.',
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
  unreadable: 'the file can’t be read.',

  crowded: 'Your statistics take up much of this site’s storage. Export them, then reset them to make room.',
  caughtUp: 'Caught up with your game in another tab.',
  importedForNow: {
    one: 'Added {n} game, until this page is closed.',
    other: 'Added {n} games, until this page is closed.',
  },
  tooLarge: 'the file is too large: the limit is 30 MB and 100,000 games.',
  tooDeep: 'the file is nested more than 8 levels deep.',
  noRoom: 'this browser’s storage has no room for it, or is switched off.',
};

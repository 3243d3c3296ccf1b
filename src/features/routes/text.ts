export const text = {
  needsSpace: 'One more empty column is needed.',
  needsSpaces: '{n} more empty columns are needed.',
  noRoute: 'No way to move these was found.',
  spacesWouldDo: {
    one: 'No way was found. {n} more empty column would do.',
    other: 'No way was found. {n} more empty columns would do.',
  },
  noSwap: 'These can’t swap yet. {why}',
  idleSwap: 'Swapping these would change nothing.',
  swapOntoHidden: 'These can’t swap, since no card goes onto one that is face down.',
  swapMisfit: 'These can’t swap, since each must go onto a card one rank higher.',
  routeTip: 'That took {n} moves. One drag can do it, for the same score.',
  turnOn: 'Turn on',
  routesOn: 'You can now pick up a mixed sequence. Settings turns this off.',
};

declare module '../../core/i18n/strings.js' {
  interface Texts {
    routes: keyof typeof text;
  }
}

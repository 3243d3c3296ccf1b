/**
 * Keys whose text is gone. A host may still give them to `strings`, where they do nothing.
 * The core imports only their type, and the coach brings the list, so that the first cards don't wait for it.
 */
export const retiredKeys = [
  'badLuck',
  'dealMark',
  'hintsKept',
  'hintsMissed',
  'hintsSame',
  'instead',
  'lostButEarlier',
  'noSlips',
  'noWinFound',
  'runMark',
  'slipDeal',
  'slipMark',
  'slipSpace',
  'slipSuit',
  'slips',
  'turnedAt',
  'unknownButEarlier',
] as const;

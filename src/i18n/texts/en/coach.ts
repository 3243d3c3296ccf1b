/** The text of hints, the solver and the review. */
export const coach = {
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

  // The review
  review: 'Review',
};

// The options that each block has in the editor's sidebar.

export interface Field {
  name: string;
  label: string;
  help?: string;
  /** The label of each value. The empty one is the element's default. */
  choices?: [value: string, label: string][];
  type?: 'switch' | 'number' | 'url';
}

/** The fields of each panel, by its title. */
export type Panels = Record<string, Field[]>;

const SUITS: [string, string][] = [
  ['1', '1 suit'],
  ['2', '2 suits'],
  ['4', '4 suits'],
];
const VARIANTS: [string, string][] = [
  ['spider', 'Spider'],
  ['traditional', 'Traditional'],
  ['spiderette', 'Spiderette'],
  ['will-o-the-wisp', 'Will o’ the Wisp'],
];
const GRADES: [string, string][] = [
  ['easy', 'Easy'],
  ['medium', 'Medium'],
  ['hard', 'Hard'],
  ['weekly', 'Harder as the week goes on'],
];
const AS_GAME: [string, string] = ['', 'As the game on this page'];

/** The first choice is the default, which is left out of the post. */
const defaultFirst = ([[, label], ...others]: [string, string][]): [string, string][] => [['', label], ...others];

const TIME_ZONE: Field = {
  name: 'timezone',
  label: 'Time zone of the day',
  help: 'Such as Europe/Berlin. Empty is the visitor’s.',
};
const LOOK: Field[] = [
  {
    name: 'theme',
    label: 'Theme',
    choices: [
      ['', 'Felt'],
      ['light', 'Light'],
      ['dark', 'Dark'],
      ['auto', 'Auto'],
    ],
  },
  { name: 'height', label: 'Height', help: 'Such as 500 or 80vh. Empty fits the screen.' },
  { name: 'deck', label: 'Your own cards', help: 'Their address, such as /cards/{card}.svg.' },
];
const LEADERBOARD: Field[] = [
  {
    name: 'leaderboard',
    label: 'Address',
    help: 'Empty uses the one under Settings, Spider Solitaire, if there is one.',
    type: 'url',
  },
];

export const GAME: Panels = {
  Game: [
    { name: 'suits', label: 'Suits', choices: defaultFirst(SUITS) },
    { name: 'variant', label: 'Variant', choices: defaultFirst(VARIANTS) },
    {
      name: 'seed',
      label: 'Deal',
      help: 'Type daily for a new deal each day, or a number or a word. Empty is random.',
    },
    {
      name: 'difficulty',
      label: 'Difficulty',
      help: 'A graded deal can always be won.',
      choices: [['', 'Any'], ...GRADES],
    },
    TIME_ZONE,
  ],
  Look: [
    ...LOOK,
    { name: 'sound', label: 'Sound', type: 'switch' },
    { name: 'controls', label: 'Controls', help: 'To leave some out, type -share -solver, for example.' },
  ],
  Leaderboard: LEADERBOARD,
};

export const PUZZLE: Panels = {
  Puzzle: [
    { name: 'day', label: 'Day', help: 'A date such as 2027-01-31. Empty is a new puzzle each day.' },
    TIME_ZONE,
  ],
  Look: LOOK,
};

export const STANDINGS: Panels = {
  Standings: [
    {
      name: 'period',
      label: 'Period',
      choices: [
        ['day', 'Today'],
        ['', 'This week'],
        ['month', 'This month'],
        ['all', 'All time'],
      ],
    },
    { name: 'limit', label: 'Players shown', help: 'Up to 100. Empty is 10.', type: 'number' },
  ],
  Contest: [
    { name: 'suits', label: 'Suits', choices: [AS_GAME, ...SUITS] },
    { name: 'variant', label: 'Variant', choices: [AS_GAME, ...VARIANTS] },
    { name: 'difficulty', label: 'Difficulty', choices: [AS_GAME, ['none', 'Not graded'], ...GRADES] },
    TIME_ZONE,
  ],
  Leaderboard: LEADERBOARD,
};

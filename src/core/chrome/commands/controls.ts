/** The words of the `controls` attribute. */
export const CONTROLS = [
  'suits',
  'new',
  'restart',
  'undo',
  'hint',
  'solver',
  'review',
  'pause',
  'stats',
  'settings',
  'share',
  'help',
  'score',
  'moves',
  'time',
] as const;

export type Control = (typeof CONTROLS)[number];

/** Whether a checked value of `controls`, whose words are parted by single spaces, has this word. */
export const allows = (controls: string, control: Control): boolean => controls.split(' ').includes(control);

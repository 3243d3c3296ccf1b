/** The words of the `controls` attribute. A page may use any of them, whichever features its build has. */
export const CONTROLS = [
  ...(['suits', 'new', 'restart', 'undo', 'hint', 'solver', 'review', 'pause'] as const),
  ...(['stats', 'settings', 'share', 'help', 'fullscreen', 'score', 'moves', 'time'] as const),
] as const;

export type Control = (typeof CONTROLS)[number];

/** Whether a checked value of `controls`, whose words are parted by single spaces, has this word. */
export const allows = (controls: string, control: Control): boolean => controls.split(' ').includes(control);

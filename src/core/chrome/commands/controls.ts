import type { Command } from './command.js';
import { COMMANDS, type CommandControl } from './commands.js';

export type Control = 'suits' | CommandControl | 'score' | 'moves' | 'time';

const commandControls = Object.values<Command>(COMMANDS).flatMap(({ control }) => (control as Control) ?? []);

/** The words of the `controls` attribute. */
export const CONTROLS: readonly Control[] = ['suits', ...new Set(commandControls), 'score', 'moves', 'time'];

/** Whether a checked value of `controls`, whose words are parted by single spaces, has this word. */
export const allows = (controls: string, control: Control): boolean => controls.split(' ').includes(control);

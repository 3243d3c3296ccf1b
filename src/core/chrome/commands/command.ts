import type { CommandName } from '../../game/events.js';
import { allows, type Control } from './controls.js';
import type { ToolbarButton } from '../toolbar/toolbar.js';

/** Something that the player can ask for by a button or a key. */
export interface Command {
  /** The word of `controls` without which it has neither button nor key. */
  control?: Control;
  button?: Omit<ToolbarButton, 'command' | 'enabled'>;
  /** The page hears of it under this name, where its own is not public. */
  countsAs?: CommandName;
  /** Each is a name that `readChord` gives. */
  chords?: string[];
  /** A key that is held down runs it only once. */
  ignoresRepeat?: boolean;
  /** Without this, its button is always enabled. */
  isEnabled?(): boolean;
  /** Without this, its button is always there. */
  isShown?(): boolean;
  run(): void;
}

export type Commands<Name extends string = string> = Record<Name, Command>;

const isAllowed = ({ control }: Command, controls: string): boolean => !control || allows(controls, control);

export const commandForChord = (commands: Commands, controls: string, chord: string): Command | undefined =>
  Object.values(commands).find((command) => command.chords?.includes(chord) && isAllowed(command, controls));

export const toolbarButtons = (commands: Commands, controls: string): ToolbarButton[] =>
  Object.entries(commands).flatMap(([name, command]) =>
    command.button && isAllowed(command, controls) && command.isShown?.() !== false
      ? [{ ...command.button, command: name, enabled: command.isEnabled?.() ?? true }]
      : [],
  );

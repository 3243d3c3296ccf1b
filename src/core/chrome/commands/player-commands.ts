import { COMMAND_NAMES, type CommandName } from '../../game/events.js';
import type { Session } from '../../game/session.js';
import type { Command, Commands } from './command.js';

const isPublic = (name: unknown): name is CommandName => COMMAND_NAMES.includes(name as CommandName);

/** Whether the player may have a command now. The page hears of it first, and may cancel it. */
export function mayRun(session: Session, name: string): boolean {
  if (session.pausedByHost || (session.paused && name !== 'pause')) return false;
  session.catchUp();
  return !isPublic(name) || session.ask('spider-command', { command: name }) !== undefined;
}

/** The same rows as buttons and keys use them. */
export function forPlayer(commands: Commands, session: Session): Commands {
  const guard = (name: string, command: Command): Command => ({
    ...command,
    run() {
      if (command.isEnabled?.() !== false && mayRun(session, command.countsAs ?? name)) command.run();
    },
  });
  return Object.fromEntries(Object.entries(commands).map(([name, command]) => [name, guard(name, command)]));
}

/** Runs a command for the page, and says whether there was anything to do. */
export function runForHost(commands: Commands, session: Session, name: unknown): boolean {
  session.catchUp();
  if (!isPublic(name) || !session.game || commands[name].isEnabled?.() === false) return false;
  commands[name].run();
  return true;
}

import type { ToolbarButton } from '../toolbar/command-buttons.js';
import type { Command, CommandParts } from './command.js';
import { COMMANDS, type CommandId } from './commands.js';
import { allows, type Control } from './controls.js';

const ROWS: Record<CommandId, Command> = COMMANDS;
const IDS = (Object.keys(ROWS) as CommandId[]).sort(
  (a, b) => (ROWS[a].button?.order ?? 0) - (ROWS[b].button?.order ?? 0),
);

/** Runs the commands for the player and for the page. */
export class CommandRunner {
  readonly #host: { readonly controls: string };
  readonly #parts: CommandParts;

  constructor(host: { readonly controls: string }, parts: CommandParts) {
    this.#host = host;
    this.#parts = parts;
  }

  get buttons(): ToolbarButton[] {
    return IDS.flatMap((id) => {
      const { button, isShown } = ROWS[id];
      const shows = button && this.isOffered(id) && isShown?.(this.#parts) !== false;
      return shows ? [{ ...button, command: id, enabled: this.#isEnabled(id) }] : [];
    });
  }

  /** Whether the build has the command, and the page's `controls` let the player use it. */
  isOffered(id: CommandId): boolean {
    const { control, standsFor } = ROWS[id];
    if (standsFor) return this.#offeredFor(id).length > 0;
    return this.#isInBuild(id) && (!control || allows(this.#host.controls, control as Control));
  }

  forChord(chord: string): { id: CommandId; ignoresRepeat?: boolean } | undefined {
    const id = IDS.find((each) => ROWS[each].chords?.includes(chord) && this.isOffered(each));
    return id && { id, ignoresRepeat: ROWS[id].ignoresRepeat };
  }

  /** Whether the player may have a command now. The page hears of it first, and may cancel it. */
  mayRun(id: CommandId): boolean {
    const { session } = this.#parts;
    const { isPrivate, countsAs = isPrivate ? undefined : id } = ROWS[id];
    if (session.pausedByHost || (session.paused && id !== 'pause')) return false;
    session.catchUp();
    return !countsAs || session.ask('spider-command', { command: countsAs }) !== undefined;
  }

  /** Runs a command as its button or key does. */
  run(id: CommandId): void {
    const [meant = id] = this.#offeredFor(id);
    if (this.#isEnabled(id) && this.mayRun(meant)) ROWS[meant].run?.(this.#parts);
  }

  /** Runs a command for the page, and says whether there was anything to do. */
  runForHost(name: unknown): boolean {
    const { session } = this.#parts;
    const id = IDS.find((each) => each === name && !ROWS[each].isPrivate && this.#isInBuild(each));
    session.catchUp();
    if (!id || !session.game || !this.#isEnabled(id)) return false;
    // Nothing may happen behind the cover of the player's own pause.
    if (id !== 'pause') session.rest('playerPause', false);
    ROWS[id].run?.(this.#parts);
    return true;
  }

  #offeredFor(id: CommandId): CommandId[] {
    return ((ROWS[id].standsFor ?? []) as CommandId[]).filter((each) => this.isOffered(each));
  }

  #isInBuild(id: CommandId): boolean {
    const { feature } = ROWS[id];
    return !feature || this.#parts.features.isInBuild(feature);
  }

  #isEnabled(id: CommandId): boolean {
    const { standsFor, isAboutLiveGame, isEnabled } = ROWS[id];
    if (standsFor) return this.#offeredFor(id).some((each) => this.#isEnabled(each));
    if (isAboutLiveGame && this.#parts.features.get('coach')?.showsPastGame) return false;
    return isEnabled?.(this.#parts) ?? true;
  }
}

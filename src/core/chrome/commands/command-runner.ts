import type { Phrase } from '../../i18n/translator.js';
import type { Downloads } from '../message/downloads.js';
import type { Message, Offer } from '../message/message-controller.js';
import type { ToolbarButton } from '../toolbar/command-buttons.js';
import type { Command, CommandParts, Commands, Occasion } from './command.js';
import { COMMANDS } from './commands.js';
import { allows } from './controls.js';

type Row = Command & { id: string; feature: string };

export interface CommandRunnerOptions extends CommandParts {
  downloads: Downloads;
}

/** Runs the commands for the player and for the page. One that the build lacks is never offered, and does nothing. */
export class CommandRunner {
  readonly #parts: CommandRunnerOptions;
  readonly #rows: Row[];

  constructor(features: Record<string, { commands?: Commands }>, parts: CommandRunnerOptions) {
    this.#parts = parts;
    this.#rows = Object.entries({ core: { commands: COMMANDS as Commands }, ...features })
      .flatMap(([feature, { commands = {} }]) => Object.entries(commands).map(([id, row]) => ({ ...row, id, feature })))
      .sort((a, b) => (a.button?.order ?? 0) - (b.button?.order ?? 0));
  }

  get buttons(): ToolbarButton[] {
    return this.#rows.flatMap((row) => {
      if (!row.button || !this.#isOffered(row) || row.isShown?.(this.#parts) === false) return [];
      const enabled = this.#isEnabled(row) && (row.id === 'pause' || !this.#parts.session.paused);
      return { ...row.button, command: row.id, enabled, pressed: row.isPressed?.(this.#parts) };
    });
  }

  /** Whether the build has the command, and the page's `controls` let the player use it. */
  isOffered(id: string): boolean {
    const row = this.#row(id);
    return !!row && this.#isOffered(row);
  }

  forChord(chord: string): { id: string; ignoresRepeat?: boolean } | undefined {
    return this.#rows.find((row) => row.chords?.includes(chord) && this.#isOffered(row));
  }

  /** A message with a button for each command that suits the occasion. */
  messageFor(occasion: Occasion, text: Phrase): Message & { offers: Offer[] } {
    const offers = this.#rows.flatMap((row): Offer[] => {
      if (row.offer?.on !== occasion || !this.#isOffered(row) || row.isEnabled?.(this.#parts) === false) return [];
      return [{ label: [row.offer.label], needs: row.control, take: () => this.run(row.id) }];
    });
    return { text, offers };
  }

  /** Whether the player may have a command now. The page hears of it first, and may cancel it. */
  mayRun(id: string): boolean {
    const { session } = this.#parts;
    const { isPrivate, countsAs = isPrivate ? undefined : id } = this.#row(id) ?? {};
    if (session.pausedByHost || (session.paused && id !== 'pause')) return false;
    session.catchUp();
    return !countsAs || session.ask('spider-command', { command: countsAs }) !== undefined;
  }

  /** Runs a command as its button or key does. A feature's command may take something to work on. */
  run(id: string, subject?: unknown): void {
    const row = this.#row(id);
    if (!row || !this.#isEnabled(row)) return;
    const [meant = row] = this.#meantBy(row);
    if (this.mayRun(meant.id)) this.#carryOut(meant, subject);
  }

  /** Runs a command for the page, and says whether there was anything to do. */
  runForHost(name: unknown): boolean {
    const { session } = this.#parts;
    const row = this.#row(name);
    session.catchUp();
    if (!row || row.isPrivate || !session.game || !this.#isEnabled(row)) return false;
    // Nothing may happen behind the cover of the player's own pause.
    if (row.id !== 'pause') session.rest('playerPause', false);
    this.#carryOut(row);
    return true;
  }

  #carryOut({ id, feature, run }: Row, subject?: unknown): void {
    if (run) run(this.#parts);
    else this.#parts.downloads.whenThere(feature, ({ commands }) => commands?.[id](subject));
  }

  #row(id: unknown): Row | undefined {
    return this.#rows.find((row) => row.id === id);
  }

  #meantBy({ standsFor = [] }: Row): Row[] {
    return standsFor.flatMap((id) => this.#row(id) ?? []).filter((row) => this.#isOffered(row));
  }

  #isOffered(row: Row): boolean {
    if (row.standsFor) return this.#meantBy(row).length > 0;
    return !row.control || allows(this.#parts.host.controls, row.control);
  }

  #isEnabled(row: Row): boolean {
    if (row.standsFor) return this.#meantBy(row).some((each) => this.#isEnabled(each));
    if (row.isAboutLiveGame && !this.#parts.table.showsLiveGame) return false;
    return row.isEnabled?.(this.#parts) ?? true;
  }
}

import type { Core } from '../../core/element/core.js';
import type { Game } from '../../core/game/game.js';
import { makeLogText, parseLogText } from '../../core/storage/saves/log-text.js';
import type { Store } from '../../core/storage/store.js';
import { replay } from '../../engine/record.js';
import type { Action, Position } from '../../engine/types.js';
import { dropOldMarks, readMarks, writeMark, type Mark, type StoredMark } from './mark-store.js';

const NAMES = [...'ABCDEFGHIJKL'];

/** A mark of the game on the table, with the way to it. */
export interface ListedMark extends StoredMark {
  actions: Action[];
  position: Position;
  isHere: boolean;
}

function lineOf(game: Game): Omit<Mark, 'name'> {
  const { log, joined = [], cursor } = game.toSave();
  return { log: makeLogText(parseLogText(log).slice(0, cursor)), joined: joined.filter((at) => at < cursor) };
}

/** The positions that the player has marked in the game on the table. */
export class Marks {
  readonly #core: Core;
  #listed?: ListedMark[];

  constructor(core: Core) {
    this.#core = core;
    core.session.onTableChange(({ kind }, game) => {
      this.refresh();
      if (kind === 'start' || game.won) dropOldMarks(this.#store, game.won ? undefined : game.id);
    });
  }

  /** In the order of their letters, and last where the player left off. */
  get all(): readonly ListedMark[] {
    const { game } = this.#core.session;
    return game ? (this.#listed ??= this.#list(game)) : [];
  }

  /** The letter for the next mark, unless all are taken. */
  get freeName(): string | undefined {
    return NAMES.find((name) => !this.all.some((mark) => mark.name === name));
  }

  get #store(): Store {
    return this.#core.storage.profile.store;
  }

  /** Has the marks read again, since another tab may have changed them. */
  refresh(): void {
    this.#listed = undefined;
    this.#core.host.requestUpdate();
  }

  add(): void {
    const { session, dialogs, messages } = this.#core;
    this.refresh();
    const name = this.freeName;
    if (!session.game || !name) return;
    this.#write(session.game, name, (mark) => !mark.name && mark.isHere);
    dialogs.close();
    messages.show({ text: ['marked', { name }] });
  }

  remove({ key }: ListedMark): void {
    this.#store.remove(key);
    this.refresh();
  }

  /** Undoes to where the two lines part, and plays the mark's from there. The line that is left gets a mark too. */
  goTo(mark: ListedMark): void {
    const { session, commands, dialogs, messages } = this.#core;
    const { game } = session;
    dialogs.close();
    if (mark.isHere || !commands.isOffered('undo') || !commands.mayRun('undo')) return;
    // The page has heard of it by now, and may have changed the game.
    if (!game || game !== session.game || game.won) return;
    if (!this.all.some(({ isHere }) => isHere)) this.#write(game, '', ({ name }) => !name);

    const { log } = game.toSave();
    const played = parseLogText(log).slice(0, game.moves);
    const parting = played.findIndex((action, at) => JSON.stringify(action) !== JSON.stringify(mark.actions[at]));
    const shared = parting < 0 ? played.length : parting;
    const fork = game.line[shared];
    if (shared < played.length) session.undo(played.length - shared);
    if (session.game?.position !== fork) return;
    const rest = mark.actions.slice(shared);
    // A mark that lies ahead on the same line is redone, which keeps what comes after it.
    if (log.startsWith(mark.log)) session.redo(rest.length);
    else session.playAll(rest, (at) => mark.joined.includes(shared + at));
    if (!messages.current) messages.show({ text: [mark.name ? 'atMark' : 'atLeftOff', { name: mark.name }] });
  }

  #write(game: Game, name: string, isReplaced: (mark: ListedMark) => boolean): void {
    writeMark(this.#store, game.id, { name, ...lineOf(game) }, this.all.filter(isReplaced));
    this.refresh();
  }

  #list(game: Game): ListedMark[] {
    const here = lineOf(game).log;
    const listed = readMarks(this.#store, game.id).flatMap((mark) => {
      const actions = parseLogText(mark.log);
      try {
        return { ...mark, actions, position: replay(game.origin, actions)[actions.length], isHere: mark.log === here };
      } catch {
        // A page has loaded other cards under the same id.
        return [];
      }
    });
    return listed.sort((a, b) => ((a.name || '~') < (b.name || '~') ? -1 : 1));
  }
}

import type { Core } from '../../core/element/core.js';
import type { Game } from '../../core/game/game.js';
import type { Phrase } from '../../core/i18n/translator.js';
import { makeLogText, parseLogText } from '../../core/storage/saves/log-text.js';
import type { Store } from '../../core/storage/store.js';
import { replay } from '../../engine/record.js';
import type { Action, Position } from '../../engine/types.js';
import { dropOldMarks, readMarks, writeMark, type Mark, type StoredMark } from './mark-store.js';
import { noteIfMarked } from './marked-games.js';

const NAMES = [...'ABCDEFGHIJKL'];
/** Past this many lines that the player has left, the shortest is removed. */
const LINES_LEFT = 12;

/** A mark of the game on the table, with the way to it. */
export interface ListedMark extends StoredMark {
  actions: Action[];
  position: Position;
  isHere: boolean;
}

export const titleOf = ({ name }: Mark): Phrase => (name ? ['markName', { name }] : ['leftOff']);

function lineOf(game: Game): Omit<Mark, 'name'> {
  const { log, joined = [], cursor } = game.toSave();
  return { log: makeLogText(parseLogText(log).slice(0, cursor)), joined: joined.filter((at) => at < cursor) };
}

/** The positions that the player has marked in the game on the table. */
export class Marks {
  readonly #core: Core;
  #listed?: ListedMark[];
  /** The marks of games that ended on this page, which may yet be brought back. */
  readonly #ofEndedGames = new Map<string, Mark[]>();

  constructor(core: Core) {
    this.#core = core;
    core.session.onTableChange(({ kind }, game) => {
      this.refresh();
      if (kind === 'start' || game.won) this.#followGame(game);
    });
  }

  /** In the order of their letters, and then where the player left off, the shortest line first. */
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

  remove(mark: ListedMark): void {
    const { session, dialogs } = this.#core;
    const id = session.game?.id;
    this.#store.remove(mark.key);
    this.#changed();
    dialogs.offerUndo({
      dialog: 'marks',
      text: ['markRemoved', { mark: titleOf(mark) }],
      canUndo: () => session.game?.id === id,
      undo: () => {
        // Its letter may have gone to a later mark.
        const isTaken = !!mark.name && this.all.some(({ name }) => name === mark.name);
        if (id) writeMark(this.#store, id, { ...mark, name: isTaken ? (this.freeName ?? '') : mark.name });
        this.#changed();
      },
    });
  }

  /** Undoes to where the two lines part, and plays the mark's from there. The line that is left gets a mark too. */
  goTo(mark: ListedMark): void {
    const { session, commands, dialogs, messages } = this.#core;
    const { game } = session;
    dialogs.close();
    if (mark.isHere || !commands.isOffered('undo') || !commands.mayRun('undo')) return;
    // The page has heard of it by now, and may have changed the game.
    if (!game || game !== session.game || game.won) return;
    if (!this.all.some(({ isHere }) => isHere)) this.#keepLine(game);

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

  /** It takes the place only of those lines left earlier that it has played on from. */
  #keepLine(game: Game): void {
    const { log } = lineOf(game);
    this.#write(game, '', (mark) => !mark.name && log.startsWith(mark.log));
    const others = this.all.filter(({ name, isHere }) => !name && !isHere);
    if (others.length >= LINES_LEFT) this.remove(others[0]);
  }

  #write(game: Game, name: string, isReplaced: (mark: ListedMark) => boolean): void {
    // A game with no move may not be saved yet, and a mark lasts only as long as its game.
    if (!game.begun) this.#core.session.saver.save(game);
    writeMark(this.#store, game.id, { name, ...lineOf(game) }, this.all.filter(isReplaced));
    this.#changed();
  }

  #followGame(game: Game): void {
    const dropped = dropOldMarks(this.#store, game.won ? undefined : game.id);
    for (const [id, marks] of dropped) this.#ofEndedGames.set(id, marks);
    const earlier = !game.won && this.#ofEndedGames.get(game.id);
    if (!earlier) return;
    this.#ofEndedGames.delete(game.id);
    for (const mark of earlier) writeMark(this.#store, game.id, mark);
    this.#changed();
  }

  #changed(): void {
    const { game } = this.#core.session;
    if (game) noteIfMarked(this.#store, game);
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
    return listed.sort(
      (a, b) => +!a.name - +!b.name || a.name.localeCompare(b.name, 'en') || a.log.length - b.log.length,
    );
  }
}

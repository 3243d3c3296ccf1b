import { hasHiddenCards } from '../../../engine/cards.js';
import type { Action, Position } from '../../../engine/types.js';
import type { MessageController } from '../../../core/chrome/message/message-controller.js';
import type { Game } from '../../../core/game/game.js';
import type { Session, TableChange } from '../../../core/game/session.js';
import type { HostElement } from '../../../core/page/connection.js';
import { allows } from '../../../core/chrome/commands/controls.js';
import type { PlaybackController } from './playback-controller.js';
import type { Searches } from '../searches.js';

const SHORTEN_MS = 250;

type FinishHost = HostElement & { readonly controls: string };

export interface FinishControllerOptions {
  session: Session;
  searches: Searches;
  playback: PlaybackController;
  messages: MessageController;
  /** This is called before a finish is played. */
  onAsk(): void;
  /** Whether the player may take an offer of the solver's. */
  mayAsk(): boolean;
}

const showedCards = (change: TableChange): boolean =>
  change.kind === 'play' && change.steps.some(({ kind }) => kind === 'turned' || kind === 'dealt');

/**
 * Offers to play out a game in which no card is hidden, once it has found a win.
 * That is no assistance: the solver then knows no more than the player.
 */
export class FinishController {
  readonly #host: FinishHost;
  readonly #options: FinishControllerOptions;
  /** The search of the position on the table. Once it has ended, `line` is a win or null. */
  #search?: { position: Position; line?: Action[] | null };
  /** An offer is due from the last card shown until it is made, and again after an undo. */
  #offer?: 'due' | 'over';

  constructor(host: FinishHost, options: FinishControllerOptions) {
    this.#host = host;
    this.#options = options;
    options.session.onTableChange((change, game) => this.#follow(change, game));
  }

  /** What is known of a finish from the position on the table. */
  get state(): 'searching' | 'found' | 'none' | undefined {
    const line = this.#search?.line;
    return this.#search && (line === undefined ? 'searching' : line ? 'found' : 'none');
  }

  /** Looks for a finish, if no card is hidden. */
  async look(): Promise<void> {
    const { session, searches, messages, mayAsk } = this.#options;
    const { game } = session;
    if (this.#search || !game || game.won || hasHiddenCards(game.position)) return;
    const search = (this.#search = { position: game.position });
    const solution = await searches.run(({ solve }) => solve(search.position, { shortenMs: SHORTEN_MS }));
    if (this.#search !== search) return;
    this.#search = solution && { ...search, line: solution.verdict === 'winnable' ? solution.actions : null };
    this.#host.requestUpdate();
    // The offer waits for a later move rather than take the place of something that the player asked for.
    if (this.#offer !== 'due' || !solution || messages.current) return;
    this.#offer = 'over';
    if (this.state !== 'found') return;
    messages.show({ text: ['allVisible'], offers: [{ label: ['finish'], take: () => mayAsk() && this.finish() }] });
  }

  finish(): void {
    const line = this.#search?.line;
    if (!line) return;
    this.#options.onAsk();
    this.#options.playback.start(line, 'finish');
  }

  #follow(change: TableChange, game: Game): void {
    this.#search = undefined;
    if (change.kind === 'start') this.#offer = undefined;
    else if (hasHiddenCards(game.position)) return;
    else if (showedCards(change) || (change.kind === 'undo' && this.#offer)) this.#offer = 'due';
    const isWanted = this.#offer === 'due' && !this.#options.playback.isActive && allows(this.#host.controls, 'solver');
    // A host may play many moves at once, and only the last needs a search.
    if (isWanted) queueMicrotask(() => this.#host.isConnected && void this.look());
  }
}

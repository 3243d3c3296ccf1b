import type { ReactiveController } from 'lit';
import { allows } from '../../../core/chrome/commands/controls.js';
import type { Offer } from '../../../core/chrome/message/message-controller.js';
import type { Core } from '../../../core/element/core.js';
import type { TableChange } from '../../../core/game/session.js';
import { whenRemoved } from '../../../core/page/connection.js';
import { hasHiddenCards } from '../../../engine/cards.js';
import type { Action } from '../../../engine/types.js';
import { isSameAction } from '../../../solver/search/lines.js';
import { solveWith } from '../../../solver/solve.js';
import type { Searches } from '../searches.js';
import { StandingMessage } from '../standing-message.js';
import type { PlaybackController } from './playback-controller.js';

const SHORTEN_MS = 250;

export interface FinishControllerOptions {
  searches: Searches;
  playback: PlaybackController;
  /** Whether the player may take an offer of the solver's. */
  mayAsk(): boolean;
}

/**
 * Offers to play out a game for as long as no card is hidden and it can be won.
 * That is no assistance: the solver then knows no more than the player.
 */
export class FinishController implements ReactiveController {
  readonly #core: Core;
  readonly #options: FinishControllerOptions;
  /** The search of the position on the table. Once it has ended, `line` is a win or null. */
  #search?: { ended?: Promise<void>; line?: Action[] | null };
  /** This stands while the next position is searched, so that the offer does not blink at each move. */
  #wasFound = false;

  constructor(core: Core, options: FinishControllerOptions) {
    this.#core = core;
    this.#options = options;
    const message = new StandingMessage(core, {
      due: () => (this.offer && this.#isUnasked ? { text: ['allVisible'], offers: [this.offer] } : undefined),
    });
    core.session.onTableChange((change, { position }) => {
      if (change.kind === 'start' || hasHiddenCards(position)) this.#wasFound = false;
      this.#search = this.#carriedOver(change);
      message.reopen();
    });
    whenRemoved(core.host, () => (this.#search = undefined));
    core.host.addController(this);
  }

  /** A win from the position on the table, once it is found. */
  get line(): Action[] | undefined {
    return this.#search?.line ?? undefined;
  }

  get offer(): Offer | undefined {
    const { playback, mayAsk } = this.#options;
    if (!this.#wasFound || playback.isActive || this.#core.session.game?.won) return undefined;
    return { label: ['finish'], needs: 'solver', isMain: true, take: () => mayAsk() && void this.#finish() };
  }

  /** A layout that began with no card hidden is a problem to solve, so there the player has to ask. */
  get #isUnasked(): boolean {
    const { host, session } = this.#core;
    const { game } = session;
    return !!game && !game.position.stock.length && allows(host.controls, 'solver') && hasHiddenCards(game.line[0]);
  }

  hostUpdate(): void {
    if (!this.#search && this.#core.host.isConnected && !this.#options.playback.isActive && this.#isUnasked)
      this.look();
  }

  /** Looks for a finish, if no card is hidden. */
  look(): void {
    const { host, session } = this.#core;
    const { game } = session;
    if (this.#search || !game || game.won || hasHiddenCards(game.position)) return;
    const { position } = game;
    const ended = this.#options.searches
      .run((run) => solveWith(run, position, { shortenMs: SHORTEN_MS }))
      .then((solution) => {
        if (this.#search?.ended !== ended || !solution) return;
        this.#search.line = solution.verdict === 'winnable' ? solution.actions : null;
        this.#wasFound = !!this.line;
        host.requestUpdate();
      });
    this.#search = { ended };
  }

  /** A move of the win that was found needs no new search. */
  #carriedOver(change: TableChange): { line: Action[] } | undefined {
    const [first, ...rest] = this.line ?? [];
    const isFollowed = first && change.kind === 'play' && change.count === 1 && isSameAction(change.action, first);
    return isFollowed ? { line: rest } : undefined;
  }

  async #finish(): Promise<void> {
    const { table, messages } = this.#core;
    this.look();
    const search = this.#search;
    await search?.ended;
    if (search !== this.#search) return;
    table.takeBack();
    if (this.line) this.#options.playback.start(this.line, 'finish');
    else messages.show({ text: ['noFinish'] });
  }
}

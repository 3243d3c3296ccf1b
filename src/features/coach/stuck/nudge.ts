import type { ReactiveController } from 'lit';
import type { Message, Offer } from '../../../core/chrome/message/message-controller.js';
import type { Core } from '../../../core/element/core.js';
import type { Game } from '../../../core/game/game.js';
import type { TableChange } from '../../../core/game/session.js';
import { windowOf } from '../../../core/page/connection.js';
import type { Position } from '../../../engine/types.js';
import type { Lookout } from './lookout.js';

/** A player is going to and fro once this many moves have led to a table that they had before. */
const RETURNS = 3;
/** This much time on the game's clock without a move is a long rest. */
const REST_MS = 20_000;

const tableOf = ({ columns }: Position): string => columns.map(({ cards }) => cards.map(({ id }) => id)).join('|');

/** Tells a beginner who seems to have given up, once in a game, that there is a way on, and offers the hint. */
export class Nudge implements ReactiveController {
  readonly #core: Core;
  readonly #lookout: Pick<Lookout, 'outlook'>;
  /** The tables since the last deal, turned card or finished run. */
  readonly #seen = new Set<string>();
  #returns = 0;
  /** The time on the game's clock at the last move. */
  #movedAt = 0;
  #timer?: number;
  #message?: Message;

  constructor(core: Core, lookout: Pick<Lookout, 'outlook'>) {
    const { session } = core;
    this.#core = core;
    this.#lookout = lookout;
    if (session.game) this.#begin(session.game);
    session.onTableChange((change, game) => this.#follow(change, game));
  }

  hostDisconnected(): void {
    windowOf(this.#core.host).clearTimeout(this.#timer);
  }

  hostUpdate(): void {
    const { session, messages, commands, table, profile } = this.#core;
    const { game } = session;
    const { outlook } = this.#lookout;
    if (outlook && outlook !== 'way-on') messages.withdraw(this.#message);
    if (!game?.clock.running || outlook !== 'way-on' || profile.settings.nudgedGame === game.id) return;
    const restLeft = game.position.stock.length ? Infinity : this.#movedAt + REST_MS - game.clock.ms;
    if (this.#returns < RETURNS && restLeft > 0) return this.#wakeIn(restLeft);
    // A refusal may give way, since it is part of being at a loss. A hint or an offer may not.
    if (messages.current?.offers || messages.current?.pinned || table.shown.hint) return;
    if (!commands.isOffered('hint') || !this.#isBeginner(game)) return;
    profile.pick({ nudgedGame: game.id });
    const offer: Offer = { label: ['hint'], needs: 'hint', isMain: true, take: () => commands.run('hint') };
    this.#message = messages.show({ text: ['wayOn'], offers: [offer], outlastsMoves: true });
  }

  /** A custom layout has no suit count, and whoever set it up is no beginner. */
  #isBeginner({ origin: { suits } }: Game): boolean {
    return !!suits && !this.#core.profile.results.some((result) => result.outcome === 'won' && result.suits === suits);
  }

  #wakeIn(ms: number): void {
    const { host } = this.#core;
    const view = windowOf(host);
    view.clearTimeout(this.#timer);
    if (ms < Infinity) this.#timer = view.setTimeout(() => host.requestUpdate(), ms);
  }

  #begin({ position, clock }: Game): void {
    this.#core.messages.withdraw(this.#message);
    this.#seen.clear();
    this.#seen.add(tableOf(position));
    this.#returns = 0;
    this.#movedAt = clock.ms;
  }

  #follow(change: TableChange, game: Game): void {
    const isPlay = change.kind === 'play';
    if (change.kind === 'start' || (isPlay && change.steps.some(({ kind }) => kind !== 'moved')))
      return this.#begin(game);
    const table = tableOf(game.position);
    if (isPlay && this.#seen.has(table)) this.#returns++;
    this.#seen.add(table);
    this.#movedAt = game.clock.ms;
  }
}

import type { ReactiveController } from 'lit';
import { stuckMessage } from '../../../core/chrome/message/endings.js';
import type { Core } from '../../../core/element/core.js';
import type { TableChange } from '../../../core/game/session.js';
import { whenRemoved, windowOf } from '../../../core/page/connection.js';
import { legalActions } from '../../../engine/rules.js';
import type { Position } from '../../../engine/types.js';
import type { Outlook } from '../../../solver/review/outlook.js';
import { isNeeded } from '../row.js';
import type { Searches } from '../searches.js';
import { StandingMessage } from '../standing-message.js';

/** A search waits this long, so that the cards land first and a quick player starts none. */
const SETTLE_MS = 200;
/** The hints look back over fewer positions than this. */
const HISTORY = 400;

export interface LookoutOptions {
  searches: Searches;
  /** Whether a win from the position on the table is known already. */
  knowsWin(): boolean;
}

function canTurnCard(position: Position): boolean {
  return legalActions(position).some((action) => {
    if (action === 'deal') return false;
    const column = position.columns[action.from];
    return column.down > 0 && column.down + action.count === column.cards.length;
  });
}

/** A move that only shifts cards leads from one dead end to another. */
const onlyShifts = (change: TableChange): boolean =>
  change.kind === 'play' && change.steps.every(({ kind }) => kind === 'moved');

/** Watches a game whose stock is empty, off the path of a move, and says when it is at a dead end. That is no hint. */
export class Lookout implements ReactiveController {
  readonly #core: Core;
  readonly #options: LookoutOptions;
  readonly #message: StandingMessage;
  /** Each look is a new object, so that a late answer can tell that it is out of date. */
  #look?: { outlook?: Outlook['outlook'] };
  /** The page hears of a dead end once, however the player goes about in it. */
  #isAnnounced = false;

  constructor(core: Core, options: LookoutOptions) {
    const { host, session, commands } = core;
    this.#core = core;
    this.#options = options;
    session.onTableChange((change) => {
      if (change.kind === 'start') this.#isAnnounced = false;
      if (!(this.outlook === 'dead-end' && onlyShifts(change))) this.#look = undefined;
    });
    whenRemoved(host, () => (this.#look = undefined));
    host.addController(this);
    this.#message = new StandingMessage(core, {
      due: () => (this.#isDue ? stuckMessage(commands, ['noHint']) : undefined),
      isUrgent: true,
    });
  }

  /** What lies ahead on the table, once that is known. */
  get outlook(): Outlook['outlook'] | undefined {
    if (this.#core.session.game?.position.stock.length || this.#options.knowsWin()) return 'way-on';
    return this.#look?.outlook;
  }

  /** With no legal move left, the core has said so. */
  get #isDue(): boolean {
    return this.outlook === 'dead-end' && this.#core.session.game?.status === 'playing';
  }

  /** Answers a player who asks for a hint where there is none. */
  sayStuck(): void {
    const { session, messages, commands } = this.#core;
    if (this.#isDue) this.#message.repeat();
    else messages.show(stuckMessage(commands, ['noHint']));
    this.#isAnnounced = true;
    session.announceStuck();
  }

  hostUpdate(): void {
    const { host } = this.#core;
    if (this.outlook === 'way-on') this.#isAnnounced = false;
    if (!host.isConnected || !isNeeded(this.#core)) this.#look = undefined;
    else if (!this.#look) {
      const look = (this.#look = {});
      windowOf(host).setTimeout(() => void this.#search(look), SETTLE_MS);
    }
  }

  async #search(look: object): Promise<void> {
    const { host, session } = this.#core;
    const { game } = session;
    if (look !== this.#look || !game || this.outlook) return;
    const found: Outlook | undefined = canTurnCard(game.position)
      ? { outlook: 'way-on' }
      : game.status === 'lost'
        ? { outlook: 'dead-end' }
        : await this.#options.searches.run((run) => run({ kind: 'outlook', history: game.line.slice(-HISTORY) }, {}));
    if (look !== this.#look || !found) return;
    this.#look = found;
    host.requestUpdate();
    const wasAnnounced = this.#isAnnounced;
    this.#isAnnounced = this.outlook === 'dead-end';
    if (this.#isAnnounced && !wasAnnounced) session.announceStuck();
  }
}

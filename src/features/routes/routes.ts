import { describeSteps } from '../../core/chrome/message/speech.js';
import type { Core } from '../../core/element/core.js';
import type { Game } from '../../core/game/game.js';
import type { PlayResult, TableChange } from '../../core/game/session.js';
import { destinationsOf } from '../../core/table/input/destinations.js';
import { changeFlights } from '../../core/table/motion/flights.js';
import type { TableGuide } from '../../core/table/shown-table.js';
import { cardCode, sequenceLength } from '../../engine/cards.js';
import { bestRoute, fallingLength } from '../../engine/route.js';
import { play } from '../../engine/rules.js';
import type { Action, Move, Position, Step } from '../../engine/types.js';
import { dropOf, routeDestinations, whatIsLacking, whyNoSwap } from './drops.js';
import { routeFlights } from './route-flights.js';
import { offerRoutes } from './route-tip.js';

/** What has come to each column in all, as if by one move. */
const arrivals = (before: Position, after: Position): Step[] =>
  after.columns.flatMap(({ cards }, column) => {
    const old = before.columns[column].cards.map(cardCode);
    const first = cards.findIndex((card, at) => cardCode(card) !== old[at]);
    return first < 0 ? [] : { kind: 'moved', column, cards: cards.slice(first) };
  });

/** Lets the player move a mixed sequence, or swap two, in one go, and shows the steps that it takes. */
export class Routes implements TableGuide {
  readonly #core: Core;
  /** The route that led to the table, if one did. */
  #last?: { from: Position; to: Position; moves: Move[] };
  /** How many of the latest actions the player has made one by one. */
  #byHand = 0;

  constructor(core: Core) {
    this.#core = core;
    core.session.onTableChange((change, game) => this.#follow(change, game));
  }

  get #isOn(): boolean {
    return this.#core.profile.settings.shortcuts;
  }

  get movableLength(): TableGuide['movableLength'] {
    return this.#isOn ? fallingLength : sequenceLength;
  }

  readonly destinations: TableGuide['destinations'] = (position, from, count) =>
    (this.#isOn ? routeDestinations : destinationsOf)(position, from, count);

  readonly flights: TableGuide['flights'] = (elements, change) => {
    const route = this.#last;
    const isRoute = route?.from === change.last.position && route.to === change.scene.position;
    return isRoute ? routeFlights(elements, change, route.moves) : changeFlights(elements, change);
  };

  play(action: Action): PlayResult {
    const { session } = this.#core;
    if (!this.#isOn) return this.#playByHand(action);
    // The drop was aimed at cards that have since moved in another tab.
    if (action !== 'deal' && session.catchUp()) return { ok: false, reason: 'bad-action' };
    const position = session.game?.position;
    if (!position || action === 'deal' || play(position, action).ok) return session.play(action);
    return action.count > fallingLength(position.columns[action.from])
      ? session.play(action)
      : this.#playRoute(position, action);
  }

  #playRoute(position: Position, move: Move): PlayResult {
    const { session, messages } = this.#core;
    const drop = dropOf(position, move);
    if (!drop) {
      const text = whyNoSwap(position, move);
      if (text) messages.show({ text });
      return session.refuse(move, 'wrong-rank', { isExplained: !!text });
    }
    const found = bestRoute(position.columns, drop.goal);
    if (Array.isArray(found)) return session.playAll(found, (at) => at > 0);
    const why = whatIsLacking(position, drop, found === 'none');
    messages.show({ text: drop.isSwap ? ['noSwap', { why }] : why });
    return session.refuse(move, drop.isSwap ? 'wrong-rank' : 'not-a-sequence', { isExplained: true });
  }

  #playByHand(action: Action): PlayResult {
    const { session } = this.#core;
    const count = this.#byHand + 1;
    const result = session.play(action);
    if (!result.ok || !session.game) return result;
    this.#byHand = count;
    offerRoutes(this.#core, session.game.line.slice(-1 - count));
    return result;
  }

  /** A route that is redone is shown and spoken as a new one is. */
  #follow(change: TableChange, game: Game): void {
    this.#last = undefined;
    this.#byHand = 0;
    if (change.kind !== 'play' || change.count < 2 || change.count !== game.undoLength) return;
    const { announcer, language } = this.#core;
    const [from, to] = [game.line[game.moves - change.count], game.position];
    this.#last = { from, to, moves: game.record.actions.slice(-change.count).filter((action) => action !== 'deal') };
    const outcome = change.steps.filter(({ kind }) => kind !== 'moved');
    announcer.say(describeSteps(language.t, [...arrivals(from, to), ...outcome]));
  }
}

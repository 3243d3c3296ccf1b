import { freshStart } from '../../../core/chrome/message/endings.js';
import type { Core } from '../../../core/element/core.js';
import type { Phrase } from '../../../core/i18n/translator.js';
import { replay } from '../../../engine/record.js';
import type { Action } from '../../../engine/types.js';
import { REVIEW_MS } from '../../../solver/review/review.js';
import type { HintController } from '../hints/hint-controller.js';
import { actionName, distinctActionName } from '../move-words.js';
import { Proof } from '../review/proof.js';
import type { Searches } from '../searches.js';
import type { KnownWin } from '../solver/known-win.js';
import type { PlaybackController } from '../solver/playback-controller.js';
import { undoTo } from '../undo-to.js';

export interface WayBackOptions {
  searches: Searches;
  playback: PlaybackController;
  knownWin: KnownWin;
  hints: HintController;
}

/** Takes the live game back to where it could still be won, and shows on the cards what to play there. */
export class WayBack {
  readonly #core: Core;
  readonly #options: WayBackOptions;
  #proof?: Proof;

  constructor(core: Core, options: WayBackOptions) {
    this.#core = core;
    this.#options = options;
  }

  /** Searches for the latest position that is proven winnable, with its progress on show, and goes there. */
  async find(): Promise<void> {
    const { host, session, messages, commands, table } = this.#core;
    const { searches, playback } = this.#options;
    const { game } = session;
    if (!game || game.won) return;
    const { record, position } = game;
    table.takeBack();
    playback.stop();
    this.#proof?.stop();
    const positions = replay(record, record.actions);
    const proof = (this.#proof = new Proof(host, { record, positions, isLive: false, searches }));
    const cancel = (): void => proof.stop();
    const progress = messages.show({
      text: ['searching'],
      progressMs: REVIEW_MS,
      offers: [{ label: ['cancel'], take: cancel }],
      onClose: cancel,
    });
    await proof.look();
    messages.withdraw(progress);

    // Marking the game fires an event, and a listener may play on or remove the element.
    const isWanted = (): boolean => proof.state === 'ended' && session.game?.position === position && host.isConnected;
    const { lastWinnable, line, firstLost } = proof.found;
    if (isWanted() && (lastWinnable !== null || firstLost === 0)) searches.markAssisted();
    if (!isWanted()) return;
    if (lastWinnable !== null) this.goTo(lastWinnable, line);
    else messages.show({ text: [firstLost === 0 ? 'hopeless' : 'unknown'], offers: [freshStart(commands)] });
  }

  /** Undoes to a position from which this line wins. */
  goTo(moves: number, line: Action[]): void {
    const { host, session, language } = this.#core;
    const { t } = language;
    const { knownWin, hints } = this.#options;
    const n = (session.game?.moves ?? 0) - moves;
    if (!undoTo(session, moves) || !host.isConnected || !session.game) return;
    const { position, nextRedo } = session.game;
    knownWin.remember(position, line);
    if (!n || !nextRedo) return hints.remind((hint) => ['wayOut', { hint }]);
    // Where the two moves are of twin cards, only their columns tell them apart.
    const areTwins = actionName(t, position, nextRedo) === actionName(t, position, line[0]);
    const nameOf = (action: Action): string => (areTwins ? distinctActionName : actionName)(t, position, action);
    const played: Phrase = nextRedo === 'deal' ? ['dealtHere'] : ['movedHere', { move: nameOf(nextRedo) }];
    hints.remind((hint) => ['tookBack', { n, played, hint: areTwins ? nameOf(line[0]) : hint }]);
  }
}

import { freshStart } from '../../../core/chrome/message/endings.js';
import type { Core } from '../../../core/element/core.js';
import { cardName } from '../../../core/i18n/names.js';
import type { Phrase, Translator } from '../../../core/i18n/translator.js';
import { replay } from '../../../engine/record.js';
import type { Action, Position } from '../../../engine/types.js';
import { REVIEW_MS } from '../../../solver/review/review.js';
import type { HintController } from '../hints/hint-controller.js';
import { actionName, headOf } from '../move-words.js';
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

/** Says what the player did in place of the winning action. If the two have one name, it says which card was another. */
function playedWords(t: Translator, position: Position, played: Action, winning: Action): Phrase {
  if (played === 'deal') return ['dealtHere'];
  const move = actionName(t, position, played);
  if (winning === 'deal' || move !== actionName(t, position, winning)) return ['movedHere', { move }];
  const base = played.from === winning.from && position.columns[played.to].cards.at(-1);
  return ['twinHere', { card: cardName(t, base || headOf(position, played)) }];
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
    const { knownWin, hints } = this.#options;
    const n = (session.game?.moves ?? 0) - moves;
    if (!undoTo(session, moves) || !host.isConnected || !session.game) return;
    const { position, nextRedo } = session.game;
    knownWin.remember(position, line);
    const played = n && nextRedo && playedWords(language.t, position, nextRedo, line[0]);
    hints.remind((hint) => (played ? ['tookBack', { n, played, hint: ['wayOut', { hint }] }] : ['wayOut', { hint }]));
  }
}

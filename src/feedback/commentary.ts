import { hasHiddenCards } from '../engine/cards.js';
import type { Game } from '../game/game.js';
import type { Session, TableChange } from '../game/session.js';
import type { LanguageController } from '../i18n/language-controller.js';
import { dealName } from '../i18n/names.js';
import type { Announcer } from './announcer.js';
import type { MessageController, Offer } from './message-controller.js';
import { describeSteps, describeUndo } from './speech.js';

export interface CommentaryOptions {
  session: Session;
  language: LanguageController;
  announcer: Announcer;
  messages: MessageController;
  /** Whether a game has been drawn yet. */
  isShowing(): boolean;
  recoveryActions(): Offer[];
  /** The offer to play out the rest of the game, if the host allows that. */
  finishOffer(): Offer | undefined;
}

function showedLastHiddenCard(change: TableChange, { position }: Game): boolean {
  const showedCards = change.kind === 'play' && change.steps.some(({ kind }) => kind === 'turned' || kind === 'dealt');
  return showedCards && !hasHiddenCards(position);
}

/** Tells the player, in messages and in speech, of each change to the game. */
export function commentOnGame(options: CommentaryOptions): void {
  const { session, language, announcer, messages, isShowing, recoveryActions, finishOffer } = options;

  function speak(change: TableChange, game: Game): void {
    const { t } = language;
    if (change.kind === 'undo') {
      announcer.say(describeUndo(t, change.action));
    } else if (change.kind === 'play') {
      announcer.say(describeSteps(t, change.steps));
    } else if (isShowing()) {
      // The first game is not announced, as a page that has only just loaded is already being read out.
      announcer.say([change.resumed ? 'resumed' : 'started', { deal: dealName(t, game.origin.seed) }]);
    }
  }

  function offerFinish(): void {
    const offer = finishOffer();
    if (offer) messages.show({ text: ['allVisible'], offers: [offer] });
  }

  session.onChange((change) => {
    if (change.kind === 'refuse') messages.show({ text: [change.reason] });
  });

  session.onTableChange((change, game) => {
    messages.expire();
    speak(change, game);
    if (game.won) announcer.say(['won']);
    else if (game.status === 'lost') messages.show({ text: ['lost'], offers: recoveryActions() });
    else if (change.kind === 'start' && change.unproven) messages.show({ text: ['unproven'] });
    else if (showedLastHiddenCard(change, game)) offerFinish();
  });
}

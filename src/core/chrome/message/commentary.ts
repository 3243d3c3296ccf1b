import type { Game } from '../../game/game.js';
import type { Session, TableChange } from '../../game/session.js';
import type { LanguageController } from '../../i18n/language-controller.js';
import { dealCaption } from '../../i18n/names.js';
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
}

/** Tells the player, in messages and in speech, of each change to the game. */
export function commentOnGame(options: CommentaryOptions): void {
  const { session, language, announcer, messages, isShowing, recoveryActions } = options;

  function speak(change: TableChange, game: Game): void {
    const { t } = language;
    if (change.kind === 'undo') {
      announcer.say(describeUndo(t, change.action));
    } else if (change.kind === 'play') {
      announcer.say(describeSteps(t, change.steps));
    } else if (isShowing() && !change.caughtUp) {
      // The first game is not announced, as a page that has only just loaded is already being read out.
      announcer.say([change.resumed ? 'resumed' : 'started', { deal: dealCaption(t, game) }]);
    }
  }

  session.onChange((change) => {
    if (change.kind === 'refuse') messages.show({ text: [change.reason] });
  });

  session.onTableChange((change, game) => {
    messages.expire();
    speak(change, game);
    if (game.won && change.kind === 'play') announcer.say(['won']);
    else if (game.status === 'lost') messages.show({ text: ['lost'], offers: recoveryActions() });
    else if (change.kind === 'start' && change.unproven) messages.show({ text: ['unproven'] });
  });
}

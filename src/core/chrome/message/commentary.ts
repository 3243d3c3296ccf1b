import type { Game } from '../../game/game.js';
import type { Session, TableChange } from '../../game/session.js';
import type { LanguageController } from '../../i18n/language-controller.js';
import { dealCaption } from '../../i18n/names.js';
import type { CommandRunner } from '../commands/command-runner.js';
import type { Announcer } from './announcer.js';
import { resultLine, stuckMessage } from './endings.js';
import type { MessageController } from './message-controller.js';
import { describeSteps, describeUndo } from './speech.js';

export interface CommentaryOptions {
  session: Session;
  commands: CommandRunner;
  language: LanguageController;
  announcer: Announcer;
  messages: MessageController;
  drawn: { readonly hasCards: boolean };
}

/** Tells the player, in messages and in speech, of each change to the game. */
export function commentOnGame(options: CommentaryOptions): void {
  const { session, language, announcer, messages, commands, drawn } = options;

  function speak(change: TableChange, game: Game): void {
    const { t } = language;
    if (change.kind !== 'start' && change.count > 1) {
      announcer.say([change.kind === 'undo' ? 'undoneMoves' : 'playedMoves', { n: change.count }]);
    } else if (change.kind === 'undo') {
      announcer.say(describeUndo(t, change.action));
    } else if (change.kind === 'play') {
      announcer.say(describeSteps(t, change.steps));
    } else if (drawn.hasCards && !change.caughtUp) {
      // The first game is not announced, as a page that has only just loaded is already being read out.
      announcer.say([change.resumed ? 'resumed' : 'started', { deal: dealCaption(t, game) }]);
    }
  }

  session.onChange((change) => {
    if (change.kind === 'refuse' && !change.isExplained) messages.show({ text: [change.reason] });
  });

  // This clears the message for whatever the other listeners have to say.
  session.onTableChange((change, game) => {
    messages.expire();
    speak(change, game);
    if (game.won && change.kind === 'play') {
      announcer.say(['won']);
      messages.show(resultLine(commands, game));
    } else if (game.status === 'lost') {
      messages.show(stuckMessage(commands, ['lost']));
    } else if (change.kind === 'start' && change.unproven) {
      messages.show({ text: ['unproven'] });
    }
  }, 'first');
}

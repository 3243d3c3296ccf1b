// What the game says when it can't go on.
import type { Game } from '../../game/game.js';
import { clockText } from '../../i18n/clock-text.js';
import type { Phrase } from '../../i18n/translator.js';
import type { CommandRunner } from '../commands/command-runner.js';
import type { Message, Offer } from './message-controller.js';

/** The offer that starts afresh. */
export const freshStart = (commands: CommandRunner): Offer =>
  commands.isOffered('new')
    ? { label: ['newGame'], take: () => commands.run('new') }
    : { label: ['restart'], needs: 'restart', take: () => commands.run('restart') };

/** Tells a player why they are stuck, and what they can do. */
export function stuckMessage(commands: CommandRunner, why: Phrase): Message {
  const { text, offers } = commands.messageFor('stuck', why);
  return { text, offers: [...offers, freshStart(commands)] };
}

/** A game that was won stands in a line. */
export const resultLine = (commands: CommandRunner, { moves, clock }: Game): Message => ({
  ...commands.messageFor('won', ['wonBefore', { n: moves, time: clockText(clock.seconds) }]),
  isSilent: true,
});

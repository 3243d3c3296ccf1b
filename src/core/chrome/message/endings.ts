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

/** Tells a player why they are stuck, and offers the best way out that the page allows. A feature's is better than Undo. */
export function stuckMessage(commands: CommandRunner, text: Phrase): Message {
  const wayOut = commands.messageFor('stuck', text).offers.at(-1) ?? freshStart(commands);
  return { text, offers: [{ ...wayOut, isMain: true }] };
}

/** A game that was won stands in a line. */
export const resultLine = (commands: CommandRunner, { moves, clock }: Game): Message => ({
  ...commands.messageFor('won', ['wonBefore', { n: moves, time: clockText(clock.seconds) }]),
  isSilent: true,
});

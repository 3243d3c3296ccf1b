import type { Session } from '../../game/session.js';
import type { Phrase } from '../../i18n/translator.js';
import type { Features } from '../../loading/features.js';
import type { CommandRunner } from '../commands/command-runner.js';
import type { Message, Offer } from './message-controller.js';

export interface RecoveryOptions {
  session: Session;
  commands: CommandRunner;
  features: Pick<Features, 'use'>;
}

/** The offer that starts afresh. */
export const freshStart = ({ commands }: RecoveryOptions): Offer =>
  commands.isOffered('new')
    ? { label: ['newGame'], take: () => commands.run('new') }
    : { label: ['restart'], needs: 'restart', take: () => commands.run('restart') };

/** Tells a player why they are stuck, and what they can do. "Take me back" acts at once, so the words warn of it. */
export function stuckMessage(why: Phrase, options: RecoveryOptions): Message {
  const { session, commands, features } = options;
  const { game } = session;
  const canUndo = game?.canUndo && commands.isOffered('undo');
  const canRewind = canUndo && commands.isOffered('solver');
  const rewind = (): void => features.use('coach', (coach) => coach.rewind());
  const offers: Offer[] = [];
  if (canUndo) offers.push({ label: ['undo'], take: () => commands.run('undo') });
  if (canRewind) offers.push({ label: ['rewind'], needs: 'solver', take: rewind });
  if (game?.moves && commands.isOffered('review'))
    offers.push({ label: ['coach'], needs: 'review', take: () => commands.run('review') });
  offers.push(freshStart(options));
  return { text: canRewind && !game.assisted ? ['rewindAssists', { why }] : why, offers };
}

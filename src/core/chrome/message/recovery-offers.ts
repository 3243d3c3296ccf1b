import type { Session } from '../../game/session.js';
import type { Features } from '../../loading/features.js';
import type { CommandRunner } from '../commands/command-runner.js';
import type { Offer } from './message-controller.js';

export interface RecoveryOptions {
  session: Session;
  commands: CommandRunner;
  features: Pick<Features, 'use' | 'isInBuild'>;
}

/** Whether to offer the player a way back, by Undo or by "Take me back". */
export const offersWayBack = ({ session, commands }: RecoveryOptions): boolean =>
  !!session.game?.canUndo && commands.isOffered('undo');

/** What a player who is stuck can do. The last of them starts afresh. */
export function recoveryOffers(options: RecoveryOptions): Offer[] {
  const { session, commands, features } = options;
  const { game } = session;
  const hasCoach = features.isInBuild('coach');
  // The solver's dialog is where the player learns that its answer makes the game assisted.
  const rewind = (): void =>
    game?.assisted ? features.use('coach', (coach) => coach.rewind()) : commands.run('solver');
  const offers: Offer[] = [];
  if (offersWayBack(options)) offers.push({ label: ['undo'], take: () => commands.run('undo') });
  if (offersWayBack(options) && hasCoach) offers.push({ label: ['rewind'], needs: 'solver', take: rewind });
  if (game?.moves && hasCoach) offers.push({ label: ['review'], needs: 'review', take: () => commands.run('review') });
  offers.push(
    commands.isOffered('new')
      ? { label: ['newGame'], take: () => commands.run('new') }
      : { label: ['restart'], needs: 'restart', take: () => commands.run('restart') },
  );
  return offers;
}

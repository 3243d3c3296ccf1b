import type { Offer } from '../message/message-controller.js';
import type { Game } from '../../game/game.js';
import { allows } from './controls.js';

export interface RecoveryOptions {
  game: Game | undefined;
  controls: string;
  run(command: 'undo' | 'solver' | 'review' | 'new' | 'restart'): void;
  rewind(): void;
}

/** Whether to offer the player a way back, by Undo or by "Take me back". */
export const offersWayBack = (game: Game | undefined, controls: string): boolean =>
  !!game?.canUndo && allows(controls, 'undo');

/** What a player who is stuck can do. The last of them starts afresh. */
export function recoveryActions({ game, controls, run, rewind }: RecoveryOptions): Offer[] {
  const waysBack: Offer[] = [
    { label: ['undo'], take: () => run('undo') },
    // The solver's dialog is where the player learns that its answer makes the game assisted.
    { label: ['rewind'], needs: 'solver', take: () => (game?.assisted ? rewind() : run('solver')) },
  ];
  const afresh: Offer = allows(controls, 'new')
    ? { label: ['newGame'], take: () => run('new') }
    : { label: ['restart'], needs: 'restart', take: () => run('restart') };
  const review: Offer[] = game?.moves ? [{ label: ['review'], needs: 'review', take: () => run('review') }] : [];
  return [...(offersWayBack(game, controls) ? waysBack : []), ...review, afresh];
}

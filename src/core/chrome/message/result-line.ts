import type { Game } from '../../game/game.js';
import type { Session } from '../../game/session.js';
import { clockText } from '../../i18n/clock-text.js';
import type { Features } from '../../loading/features.js';
import type { MessageController, Offer } from './message-controller.js';

export interface ResultLineOptions {
  messages: MessageController;
  features: Pick<Features, 'use' | 'isInBuild'>;
}

export const resultOffers = (features: ResultLineOptions['features']): Offer[] =>
  features.isInBuild('win')
    ? [{ label: ['showResult'], take: () => features.use('win', (win) => win.showResult()) }]
    : [];

/** A game that was won stands in a line, which opens its result. */
export function showResultLine({ messages, features }: ResultLineOptions, { moves, clock }: Game): void {
  const offers = resultOffers(features);
  messages.show({ text: ['wonBefore', { n: moves, time: clockText(clock.seconds) }], offers }, { spoken: false });
}

/** Has each win celebrated once, from the table as all other listeners left it. */
export function presentWins(options: ResultLineOptions & { session: Session }): void {
  const { session, features } = options;
  session.onTableChange(({ kind }, game) => {
    if (!game.won) return;
    if (kind === 'play' && features.isInBuild('win')) features.use('win', (win) => win.celebrate());
    else showResultLine(options, game);
  }, 'last');
}

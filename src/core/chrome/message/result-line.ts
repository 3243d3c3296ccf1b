import type { Game } from '../../game/game.js';
import type { Session } from '../../game/session.js';
import { clockText } from '../../i18n/clock-text.js';
import type { Features } from '../../loading/features.js';
import type { Message, MessageController, Offer } from './message-controller.js';

export interface ResultLineOptions {
  messages: MessageController;
  features: Pick<Features, 'use' | 'isInBuild'>;
}

export const resultOffers = (features: ResultLineOptions['features']): Offer[] =>
  features.isInBuild('win')
    ? [{ label: ['showResult'], take: () => features.use('win', (win) => win.showResult()) }]
    : [];

/** A game that was won stands in a line, which opens its result. */
export const resultLine = (features: ResultLineOptions['features'], { moves, clock }: Game): Message => ({
  text: ['wonBefore', { n: moves, time: clockText(clock.seconds) }],
  offers: resultOffers(features),
  isSilent: true,
});

export function showResultLine({ messages, features }: ResultLineOptions, game: Game): void {
  messages.show(resultLine(features, game));
}

/** Has each win celebrated once, from the table as all other listeners left it. */
export function presentWins(options: ResultLineOptions & { session: Session }): void {
  const { session, features } = options;
  session.onTableChange(({ kind }, game) => {
    if (!game.won || kind !== 'play') return;
    if (features.isInBuild('win')) features.use('win', (win) => win.celebrate());
    else showResultLine(options, game);
  }, 'last');
}

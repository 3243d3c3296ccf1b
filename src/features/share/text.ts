import { text as sharedText } from '../../shared/share/text.js';

export const text = {
  ...sharedText,
  shareWon: 'I won {game} in {moves} moves and {time}.',
  sharePlaying: 'I am playing {game}. Moves so far: {moves}.',
  shareLost: 'I ran out of moves in {game}.',
  shareHow: 'For the same cards, open “{menu}” and type {code}',
};

declare module '../../core/i18n/strings.js' {
  interface Texts {
    share: keyof typeof text;
  }
}

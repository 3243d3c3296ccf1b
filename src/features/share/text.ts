export const text = {
  shareWon: 'I won {game} in {moves} moves and {time}.',
  sharePlaying: 'I am playing {game}. Moves so far: {moves}.',
  shareLost: 'I ran out of moves in {game}.',
  shareHow: 'For the same cards, open “{menu}” and type {code}',
  orCopy: 'You can also copy it, to paste anywhere.',
  copy: 'Copy',
  copied: 'Copied to the clipboard.',
  copyThis: 'Copy this: {text}',
};

declare module '../../core/i18n/strings.js' {
  interface Texts {
    share: keyof typeof text;
  }
}

export const text = {
  confirmTitle: 'Give up this game?',
  confirmText: 'It will count as a loss, and end your run of wins.',
  keepPlaying: 'Keep playing',
};

declare module '../../core/i18n/strings.js' {
  interface Texts {
    confirm: keyof typeof text;
  }
}

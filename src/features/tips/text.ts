export const text = {
  mixedTip: 'Cards of mixed suits stack, but only one suit moves together.',
  stockTip: 'Out of moves? Tap the stock to deal a new row.',
};

declare module '../../core/i18n/strings.js' {
  interface Texts {
    tips: keyof typeof text;
  }
}

export const text = {
  largePrint: 'Large print',
  theme: 'Theme',
  felt: 'Felt',
  light: 'Light',
  dark: 'Dark',
  auto: 'Auto',
  cardBack: 'Card back',
  web: 'Web',
  lattice: 'Lattice',
  waves: 'Waves',
  rays: 'Rays',
  speed: 'Animation',
  normal: 'Normal',
  fast: 'Fast',
  slow: 'Slow',
  off: 'Off',
  tap: 'A tap on a card',
  move: 'Moves it',
  choose: 'Chooses it',
  stockSide: 'Stock pile',
  left: 'On the left',
  right: 'On the right',
  fourColours: 'Four-colour suits',
  dimming: 'Dim cards that can’t move',
  hideTime: 'Hide the clock',
  hideScore: 'Hide the score',
};

declare module '../../core/i18n/strings.js' {
  interface Texts {
    settings: keyof typeof text;
  }
}

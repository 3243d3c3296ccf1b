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
  stockSide: 'Stock',
  left: 'Left',
  right: 'Right',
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

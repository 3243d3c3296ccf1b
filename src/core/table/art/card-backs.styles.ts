import { css } from 'lit';

/**
 * Each back is a row: its colour, and a pattern in the colour of `--spider-card-web`, in which 1em is the card's width.
 * The web takes the theme's colour, and is the one pattern that is a path.
 */
export const backStyles = css`
  .web-back {
    --_back: var(--spider-card-back, var(--_back-colour));
    --_pattern: none;
    --_web: inline;
  }

  .lattice-back {
    --_back: var(--spider-card-back, linear-gradient(150deg, #6b3a7c, #3f1f52));
    --_pattern:
      radial-gradient(currentColor 13%, #0000 19%) center / 0.21em 0.21em,
      linear-gradient(45deg, #0000 46%, currentColor 50%, #0000 54%) calc(50% + 0.105em) 50% / 0.21em 0.21em,
      linear-gradient(-45deg, #0000 46%, currentColor 50%, #0000 54%) calc(50% + 0.105em) 50% / 0.21em 0.21em;
    --_web: none;
  }

  .waves-back {
    --_back: var(--spider-card-back, linear-gradient(150deg, #17788a, #0c4660));
    --_wave: radial-gradient(
      50% 50% at bottom,
      #0000 26%,
      currentColor 33%,
      #0000 40% 56%,
      currentColor 63%,
      #0000 70% 86%,
      currentColor 93%,
      #0000
    );
    --_pattern: var(--_wave) 50% 0 / 0.28em 0.28em, var(--_wave) calc(50% + 0.14em) 0.14em / 0.28em 0.28em;
    --_web: none;
  }

  .rays-back {
    --_back: var(--spider-card-back, linear-gradient(150deg, #3a3632, #171514));
    --_pattern:
      radial-gradient(circle, currentColor 0.09em, #0000 0.1em 0.2em, currentColor 0.21em 0.22em, #0000 0.23em),
      repeating-conic-gradient(from -7.5deg, #0000 0 5deg, currentColor 7deg 8deg, #0000 10deg 15deg);
    --_web: none;
  }
`;

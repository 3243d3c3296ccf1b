import { css } from 'lit';
import { backStyles } from '../../table/art/card-backs.styles.js';

// A theme is a row of defaults. They sit on an inner element, so that what the host sets on any ancestor wins.
// The word `only` keeps a browser's automatic dark mode from repainting the cards.
export const themeStyles = css`
  .game {
    color-scheme: only dark;
    --_table: radial-gradient(120% 110% at 50% 25%, #1d714a, #13563a 50%, #0a3524);
    --_back-colour: linear-gradient(150deg, #9c2b35, #671620);
    --_face-colour: #fffcf3;
    --_text-colour: #f6f3e8;
    --_accent-colour: #f0c45c;
    --_bar: #00000038;
    --_well: #0002;
    --_panel: #12281f;
    --_ink: #f3f1e7;

    --_paper: var(--spider-card-face, var(--_face-colour));
    --_face: var(--_paper);
    --_rim: var(--_face-colour);
    --_text: var(--spider-text, var(--_text-colour));
    --_accent: var(--spider-accent, var(--_accent-colour));
    --_on-accent: #000;
    --_spades: var(--spider-spades, #1d2128);
    --_clubs: var(--spider-clubs, #1d2128);
    --_hearts: var(--spider-hearts, #ab1a28);
    --_diamonds: var(--spider-diamonds, #ab1a28);
    --_line: color-mix(in srgb, var(--_text) 30%, transparent);
    --_tint: color-mix(in srgb, var(--_accent) 24%, transparent);
    --_ring: var(--_text);
    --_focus: #1450d2;
    --_shade: transparent;
  }

  /* Text is black or white, whichever reads on the accent that the host picked. */
  @supports (color: lch(from red calc(1 - l) 0 0)) {
    .game {
      --_on-accent: lch(from var(--_accent) calc((49.4 - l) * 999) 0 0);
    }
  }

  .light {
    color-scheme: only light;
    --_back-colour: linear-gradient(150deg, #2f5d8f, #1b3a61);
    --_face-colour: #fffefb;
    --_accent-colour: #c9821a;
    --_panel: #fffdf8;
    --_ink: #26241e;
  }

  /* The table and what is drawn straight on it are rows of their own, as they may have to suit the host's colours. */
  .light-table {
    --_table: radial-gradient(120% 110% at 50% 25%, #f3efe5, #ddd5c4);
    --_text-colour: #2b2922;
    --_bar: #fff7;
    --_well: #0000000d;
  }

  .dark {
    color-scheme: only dark;
    --_back-colour: linear-gradient(150deg, #41508a, #262e56);
    --_face-colour: #ece9e0;
    --_accent-colour: #e9be63;
    --_panel: #20242d;
    --_ink: #eceef3;
  }

  .dark-table {
    --_table: radial-gradient(120% 110% at 50% 25%, #272c36, #101217);
    --_text-colour: #e6e8ee;
    --_bar: #0004;
    --_well: #ffffff08;
  }

  ${backStyles}

  .has-keyboard {
    --_keys-display: block;
  }

  .dimming {
    --_shade: #2a24141f;
  }

  .four-colours {
    --_clubs: #0d6130;
    --_diamonds: #164bb0;
  }
`;

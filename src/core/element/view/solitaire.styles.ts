import { css } from 'lit';
import { speechStyles } from '../../ui/speech.styles.js';

export const solitaireStyles = css`
  :host {
    display: block;
    contain: paint;
    overflow: hidden;
    break-inside: avoid;
    contain-intrinsic-size: auto 960px auto 640px;
  }

  /* Chromium's first print is blank if the game could break across pages and its size depends on the viewport's. */
  @media print {
    :host {
      contain: size paint;
    }
  }

  :host([hidden]) {
    display: none !important;
  }

  /* The sizer gives the host a size of its own, and yields to any that the page sets. The game lies over it. */
  .sizer {
    display: grid;
    grid-template-columns: minmax(0, 100vw);
    max-height: 100%;
    overflow: hidden;
    transition: color-scheme 1ms allow-discrete;
  }

  .sizer::before {
    content: '';
    padding-top: clamp(280px, var(--_viewport) - 16px, max(420px + 30%, 58%));
  }

  .box,
  .frame {
    position: absolute;
    inset: 0;
    container-type: size;
  }

  /* This is the browser's own font size, whatever the page's is. */
  .box {
    font: medium sans-serif;
  }

  /* Text and every breakpoint follow this size, which grows as far as the box can still hold the controls. */
  .frame {
    font-size: max(16px, min(var(--_print), 100cqw / 17.5, 100cqh / 20));
    --_print: 1em;
  }

  .large-print {
    --_print: clamp(1.3em, 3cqmin, 1.6em);
    --_index-inset: 4%;
    --_ten-width: 0.74;
    --_index-weight: 700;
  }

  .game {
    all: initial;
    position: absolute;
    inset: 0;
    visibility: inherit;
    pointer-events: inherit;
    background: var(--spider-table, var(--_table));
    color: var(--_text);
    font-family: var(--spider-font, system-ui, sans-serif);
    font-size: max(0.875em, min(1.05cqw, 1.9cqh));
    line-height: 1.35;
    cursor: default;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
    -webkit-text-size-adjust: 100%;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }

  .probe {
    position: absolute;
    width: var(--spider-gap, max(2px, min(1.2cqw - 2px, 2cqh)));
    height: var(--_line-height);
    visibility: hidden;
    transition: none var(--spider-duration, 240ms);
  }

  ${speechStyles}
`;

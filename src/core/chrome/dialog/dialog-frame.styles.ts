import { css } from 'lit';
import { panelSurface } from '../../ui/panel.styles.js';

export const dialogStyles = css`
  .backdrop {
    position: absolute;
    inset: 0;
    z-index: 400;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 8px;
    background: #0006;
    animation: appear calc(var(--_beat) * 0.6) backwards;
  }

  .celebrates {
    background: none;
  }

  /* The dialog itself scrolls, so that keys scroll it wherever in it the focus is. */
  dialog {
    position: static;
    width: 28em;
    max-width: 100%;
    max-height: 100%;
    margin: 0;
    padding: 0;
    overflow: hidden auto;
    scroll-padding: 4em 0;
    border-radius: 1em;
    box-shadow: 0 12px 48px #0008;
    -webkit-user-select: text;
    user-select: text;
    ${panelSurface}
  }

  dialog:focus-visible {
    outline: 0;
  }

  .head,
  .remark {
    position: sticky;
    inset-block: 0;
    z-index: 2;
    background: inherit;
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.5em;
    padding-inline-start: 1.2em;
  }

  .body {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.8em;
    padding: 0.2em 1.2em 1.2em;
  }

  h2,
  h3,
  p,
  ul {
    margin: 0;
  }

  /* A host that brings a language may leave some of the text in English. */
  h2,
  p {
    unicode-bidi: plaintext;
  }

  h2 {
    font-size: 1.3em;
    font-weight: 650;
  }

  h3 {
    font-size: 1em;
  }

  .remark {
    padding: 0.7em 1.2em;
    border-top: 2px solid var(--_accent);
    overflow-wrap: anywhere;
  }

  .remark p {
    flex: 1;
  }

  @container (min-width: 35em) {
    dialog:has(.halves > * + *) {
      width: 42em;
    }
  }

  @container (max-height: 26.25em) {
    dialog {
      font-size: 0.9em;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
`;

import { css } from 'lit';
import { panelSurface } from '../panel.styles.js';

export const toolbarStyles = css`
  :host {
    z-index: 500;
    display: block;
    contain: size layout;
  }

  :host([hidden]) {
    display: none;
  }

  .bar,
  .folding,
  .suits,
  .counters {
    display: flex;
    align-items: center;
  }

  .bar {
    height: 100%;
    padding: 0 0.3em;
    white-space: nowrap;
  }

  .plain span,
  .menu {
    display: none;
  }

  .suits {
    gap: 2px;
    margin: 0 0.6em;
  }

  .suits button {
    min-width: 2em;
    min-height: 2em;
    padding: 0;
  }

  .suits span {
    margin-inline-end: 0.4em;
    font-size: 0.86em;
  }

  .counters {
    flex: 1;
    justify-content: center;
    gap: clamp(0.5em, 3cqw - 0.2em, 2em);
    min-width: 0;
    line-height: 1.15;
    text-align: center;
  }

  small {
    display: block;
    font-size: 0.78em;
    opacity: 0.85;
  }

  b {
    display: block;
    min-width: 2.3em;
    font-size: 1.08em;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }

  @container (min-width: 880px) {
    .start {
      padding: 0 0.8em 0 0.6em;
    }

    .start span {
      display: inline;
    }
  }

  @container (min-width: 1080px) {
    .end {
      padding: 0 0.8em 0 0.6em;
    }

    .end span {
      display: inline;
    }
  }

  @container (max-width: 739px) {
    .menu {
      display: flex;
    }

    .folding {
      position: absolute;
      top: 100%;
      inset-inline-start: 0.4em;
      display: none;
      max-height: calc(100cqh - 3.4em);
      padding: 0.4em;
      overflow: auto;
      border-radius: 0.8em;
      box-shadow: 0 8px 28px #0007;
      ${panelSurface}
    }

    [aria-expanded='true'] + .folding {
      display: grid;
    }

    .folding .plain {
      justify-content: start;
      gap: 0.7em;
      padding: 0 0.7em;
      font-weight: 500;
    }

    .folding .plain span {
      display: inline;
    }

    .suits {
      margin: 0.3em 0.7em;
    }

    .suits span {
      flex: 1;
      font-size: 1em;
    }

    .suits button {
      min-width: 2.5em;
    }
  }

  @container (max-width: 359px) {
    .bar > .plain {
      min-width: 2.2em;
    }
  }
`;

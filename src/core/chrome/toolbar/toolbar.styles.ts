import { css } from 'lit';
import { panelSurface } from '../../ui/panel.styles.js';

const foldClock = css`
  .folds > .clock {
    display: none;
  }

  .folds .menu .clock {
    display: flex;
  }
`;

const tightCounters = css`
  .counters {
    flex-grow: 1;
    justify-content: space-evenly;
    gap: 0.35em;
    font-size: 0.92em;
    letter-spacing: -0.02em;
  }

  .long b {
    font-size: 0.86em;
  }
`;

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
  .suits,
  .counters,
  .counters div {
    display: flex;
    align-items: center;
  }

  .bar {
    gap: 0 clamp(0px, 1cqw - 6px, 0.3em);
    height: 100%;
    padding: 0 clamp(1px, 1cqw - 2px, 0.6em);
    line-height: 1.15;
    white-space: nowrap;
  }

  .command {
    flex: none;
  }

  small {
    font-size: 0.8em;
  }

  /* Each label is under its value, in line with the buttons' words. */
  .suits,
  .counters div {
    flex: none;
    flex-direction: column-reverse;
    gap: 0.1em;
  }

  .suits {
    margin: 0 clamp(0px, 2cqw - 6px, 0.8em);
  }

  .suits div {
    display: flex;
    border-radius: 0.55em;
    background: color-mix(in srgb, currentColor 11%, transparent);
  }

  .suits button {
    min-width: clamp(26px, 8cqw, 2.2em);
    min-height: max(24px, 1.7em);
    padding: 0;
    border-radius: 0.55em;
  }

  .suits button:not(:hover, [aria-pressed='true']) {
    background: none;
  }

  .counters {
    margin-inline: auto;
    gap: clamp(0.3em, 3cqw - 0.3em, 1.8em);
    min-width: 0;
    text-align: center;
  }

  /* The margin keeps a host's score from reading as one number with its neighbours. */
  ::slotted(:not([hidden])) {
    display: flex;
    align-items: center;
    gap: inherit;
    min-width: 0;
    margin-inline: 0.7em 0.3em;
    white-space: normal;
  }

  b {
    min-width: 2.1em;
    font-size: 1.08em;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    line-height: max(24px, 1.57em);
  }

  .bar > .command .icon {
    height: max(24px, 1.7em);
  }

  .menu {
    position: absolute;
    top: 3.5em;
    inset-inline-start: 0.3em;
    display: none;
    gap: 0.3em;
    width: max-content;
    max-width: calc(100cqw - 0.6em);
    max-height: calc(100cqh - 3.8em);
    padding: 0.35em;
    overflow: auto;
    border-radius: 0.8em;
    box-shadow: 0 8px 28px #0007;
    ${panelSurface}
  }

  [aria-expanded='true'] + .menu {
    display: grid;
  }

  .menu div {
    display: grid;
    align-content: start;
  }

  .menu div:not(:has(.start, .deals, .tools)) {
    display: contents;
  }

  .menu div:has(.deals) + div:has(.tools) {
    padding-top: 0.3em;
    border-top: 1px solid #8885;
  }

  .menu .command {
    flex-direction: row;
    justify-content: start;
    gap: 0.7em;
    min-height: clamp(34px, 7cqh, 2.9em);
    padding-inline: 0.7em 1.2em;
    text-align: start;
    white-space: normal;
  }

  .menu span {
    font-size: 1em;
  }

  .menu .spare,
  .menu .clock {
    display: none;
  }

  @container (min-width: 26.25em) and (max-height: 30em) {
    .menu {
      grid-auto-flow: column;
    }

    .menu div:has(.deals) + div:has(.tools) {
      padding: 0;
      border: 0;
    }
  }

  @container (min-width: 78.75em) {
    :host([arrangement='wide']) {
      .bar > .command,
      .suits {
        flex-direction: row;
        gap: 0.45em;
      }

      .bar > .command {
        min-height: 2.7em;
        padding: 0 0.7em 0 0.55em;
        font-weight: 600;
      }

      .bar > .command span,
      .suits small {
        font-size: 1em;
      }

      .suits button {
        min-height: 2em;
      }

      b {
        line-height: inherit;
      }
    }
  }

  /* What a narrow bar gives up is in the menu. */
  @container (max-width: 48.6875em) {
    .folds > .start,
    .folds > .spare {
      display: none;
    }

    :host([arrangement='wide']) .folds .menu .spare {
      display: flex;
    }
  }

  @container (max-width: 37.4375em) {
    :host([arrangement='wide']) {
      ${foldClock}
    }
  }

  @container (max-width: 22.4375em) {
    ${foldClock}
  }

  @container (max-width: 34.9375em) {
    :host([arrangement='wide']) {
      .bar > .command {
        padding: 0 0.15em;
        font-size: 0.95em;
      }

      .suits {
        margin: 0;
      }

      .suits button {
        min-width: 26px;
      }
    }

    ${tightCounters}
  }

  /* The rail has a row for the buttons, one for the suit picker and one for the counters. */
  :host([arrangement='sideways']) {
    .bar {
      flex-wrap: wrap;
      align-content: space-between;
      gap: 0;
      padding: 2px;
    }

    .bar > .command {
      flex: 1;
    }

    .suits,
    .counters {
      flex: 100%;
      justify-content: space-evenly;
      order: 1;
      gap: 0.2em;
      margin: 0;
    }

    b {
      font-size: 1em;
    }

    .suits {
      flex-direction: row;
    }

    .suits button {
      min-width: 1.9em;
      min-height: 2em;
    }

    ${tightCounters}

    .counters b {
      line-height: inherit;
    }
  }
`;

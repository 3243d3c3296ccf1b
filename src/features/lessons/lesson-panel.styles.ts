import { css } from 'lit';
import { panelSurface } from '../../core/ui/panel.styles.js';

export const lessonStyles = css`
  /* The size never depends on the content, so the cards stay put whatever is said. */
  :host {
    display: flex;
    flex: none;
    height: min(16.5em, 48cqh);
    padding: 0 4px 4px;
  }

  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    border-radius: 0.8em;
    overflow-wrap: anywhere;
    line-height: 1.25;
    ${panelSurface}
    --_good: color-mix(in srgb, #2fb56f 70%, var(--_ink));
    --_gap: 0.55em;
  }

  h2,
  p {
    margin: 0;
    font: inherit;
  }

  header {
    display: flex;
    align-items: center;
    padding: 0.15em;
  }

  header button {
    min-width: 2.9em;
    min-height: 2.7em;
  }

  header > :last-child {
    margin-inline-start: auto;
  }

  h2 {
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }

  .arrow:dir(rtl) {
    scale: -1 1;
  }

  .progress {
    display: flex;
    gap: 3px;
    padding-inline: 0.9em;
  }

  .progress i {
    flex: 1;
    border: 2px solid #8885;
    border-radius: 2px;
    transition: border-color 0.3s;
  }

  .progress .done {
    border-color: var(--_good);
  }

  .trying .here,
  .missed .here {
    border-color: var(--_accent);
  }

  .body {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--_gap);
    padding: calc(1.2 * var(--_gap)) 0.9em;
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  .sentence {
    font-size: 1.15em;
    text-wrap: pretty;
  }

  .goal {
    display: flex;
    align-items: center;
    gap: 0.4em;
    font-size: 1.07em;
    font-weight: 700;
  }

  .goal .icon {
    color: var(--_accent);
    stroke-width: 2.2;
  }

  .solved .goal .icon,
  .solved .answer {
    color: var(--_good);
  }

  footer {
    display: flex;
    align-items: center;
    gap: var(--_gap) 0.8em;
    margin-top: auto;
  }

  .answer {
    flex: 1;
    padding-inline-start: 0.6em;
    border-inline-start: 3px solid var(--_accent);
  }

  .solved .answer {
    padding: 0;
    border: 0;
    font-size: 1.3em;
    font-weight: 700;
  }

  .primary {
    max-width: 55%;
    min-height: 3.15em;
    overflow-wrap: normal;
  }

  .missed .primary {
    max-width: 8em;
  }

  @container (min-width: 36em) and (min-height: 45em) {
    section {
      font-size: 1.2em;
    }

    :host {
      height: 18em;
    }
  }

  @container (min-aspect-ratio: 5/4) {
    :host {
      align-items: start;
      width: clamp(19em, 34cqw, 30em);
      height: auto;
      padding: 4px 4px 4px 0;
    }

    section {
      height: min(100%, 25em);
    }

    footer {
      flex-direction: column;
      align-items: stretch;
    }

    section .body .primary {
      max-width: none;
    }
  }

  @container (min-aspect-ratio: 5/4) and (min-height: 37.5em) {
    :host {
      padding: 1em 1em 1em 0;
    }

    section {
      --_gap: 1em;
    }
  }

  @container (max-width: 21.25em) or (max-height: 22em) {
    section {
      font-size: 0.9em;
    }
  }
`;

import { css } from 'lit';

export const winStyles = css`
  .result {
    display: grid;
    justify-items: center;
    gap: 0.7em;
    padding: 0.9em 0.6em;
    border-radius: 0.8em;
    background: radial-gradient(90% 100% at 50% 0, var(--_tint), transparent), #8881;
    text-align: center;
  }

  .result slot {
    display: block;
  }

  .figures {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4em 2.2em;
  }

  .figures div {
    display: flex;
    flex-direction: column-reverse;
  }

  .figures .label {
    font-size: 0.86em;
  }

  .figures .value {
    margin: 0;
    font-size: 1.35em;
    font-weight: 650;
    line-height: 1.15;
  }

  .figures .points {
    width: 100%;
  }

  .figures .points .value {
    font-size: 3em;
    line-height: 1;
    letter-spacing: -0.02em;
  }

  .feats {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.35em;
    padding: 0;
    list-style: none;
  }

  .feats li {
    padding: 0.2em 0.75em;
    border: 1px solid var(--_accent);
    border-radius: 1em;
    font-size: 0.86em;
    font-weight: 600;
  }

  .daily-note {
    justify-content: center;
    gap: 0.2em 0.8em;
    text-align: center;
  }

  .outcome > .row > .primary:nth-last-child(3) {
    flex-basis: 100%;
  }

  .total {
    font-weight: 700;
  }

  .total > * {
    border: 0;
  }

  .outcome > .note {
    text-align: center;
  }

  @container (min-width: 35em) {
    dialog:has(.outcome + *) {
      width: 50em;
    }
  }

  @container (min-width: 45em) {
    .halves:has(.outcome + *) {
      grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
    }
  }

  /* In a low box the figures share a line, so that the buttons show without scrolling. */
  @container (max-height: 32.5em) {
    .result {
      gap: 0.5em;
      padding: 0.6em;
    }

    .figures {
      align-items: end;
      column-gap: 0.8em;
    }

    .figures .points {
      width: auto;
    }

    .figures .value {
      font-size: 1.15em;
    }

    .figures .points .value {
      font-size: 1.7em;
    }
  }
`;

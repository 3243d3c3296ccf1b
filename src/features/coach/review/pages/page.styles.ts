import { css } from 'lit';

export const pageStyles = css`
  p,
  ol {
    margin: 0;
    padding: 0;
  }

  .note,
  small {
    color: var(--_quiet);
    font-size: 0.86em;
  }

  .solver .lead,
  .prompt {
    font-weight: 600;
  }

  .prompt {
    padding-inline-start: 0.6em;
    border-inline-start: 3px solid var(--_tone, var(--_accent));
  }

  ol,
  .lines,
  .pair {
    display: grid;
    gap: calc(0.6 * var(--_gap));
    list-style: none;
  }

  .moves {
    gap: 0.2em;
    color: var(--_quiet);
    font-size: 0.93em;
    list-style: decimal inside;
  }

  .moves [aria-current='true'] {
    color: var(--_ink);
    font-weight: 600;
  }

  .pair {
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
  }

  .row {
    position: relative;
    width: 100%;
    padding: calc(0.5 * var(--_gap)) 0.5em;
    overflow: hidden;
    text-align: start;
  }

  .words {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.6em;
    font-weight: 400;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    text-wrap: pretty;
  }

  b {
    font-weight: 600;
  }

  .number {
    flex: none;
    width: 1.6em;
    border-radius: 50%;
    background: var(--_lost);
    color: var(--_panel);
    font-size: 0.86em;
    font-weight: 700;
    line-height: 1.6;
    text-align: center;
  }

  .row .icon {
    margin-inline: -0.25em;
  }

  :is(ol, .start .row) .icon:dir(rtl),
  header > :first-child .icon:dir(rtl) {
    scale: -1 1;
  }

  .why,
  ol .icon {
    display: none;
  }

  /* A tall panel has room for each reason in the list. */
  @container (min-aspect-ratio: 5/4) and (min-height: 43.75em) {
    ol .row .icon {
      display: block;
      margin-inline-end: 0;
    }

    .why {
      display: block;
      width: 100%;
      margin-top: 0.3em;
      font-size: 0.93em;
      line-height: 1.3;
    }
  }

  .line .words,
  .pair .words,
  .start .words {
    flex-flow: column;
    justify-content: start;
  }

  .start .row {
    flex: none;
    padding: 0.7em;
  }

  .start .row .icon {
    margin-inline-end: 0;
  }

  .youPlayed,
  .worse {
    --_tone: var(--_lost);
  }

  .betterLine,
  .thisWins,
  .best {
    --_tone: var(--_won);
  }

  .pair .row,
  .line[aria-current='true'] {
    border-color: var(--_tone, var(--_accent));
  }

  .bar {
    position: absolute;
    inset: auto 0 0;
    width: 100%;
    height: 3px;
    fill: var(--_tone, var(--_accent));
  }

  .figure {
    font-size: 1.15em;
    white-space: nowrap;
  }

  .aside {
    display: flex;
    align-items: center;
    gap: 0.8em;
  }

  .aside > :first-child {
    flex: 1;
  }

  .aside button {
    flex: none;
  }

  progress {
    display: block;
    width: 100%;
    height: 0.8em;
    margin-top: 0.2em;
    accent-color: var(--_accent);
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
  }

  .legend span::before {
    content: '';
    display: inline-block;
    width: 0.75em;
    height: 0.75em;
    margin-inline-end: 0.4em;
    border-radius: 0.2em;
    background: var(--_tone, var(--_faint));
    box-shadow: inset 0 0 0 1px var(--_tone, #888);
    forced-color-adjust: none;
  }
`;

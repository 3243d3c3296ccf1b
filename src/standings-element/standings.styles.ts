import { css } from 'lit';

// The table stands in an article, so it takes the page's type and colours until the game's properties say otherwise.
export const standingsStyles = css`
  :host {
    display: block;
  }

  :host([hidden]) {
    display: none !important;
  }

  .standings {
    --_accent: var(--spider-accent, #c9821a);
    padding: 0.75em 1em;
    /* The page's own text may not read on the table's colour. This is void unless a colour is given for both. */
    background:
      linear-gradient(var(--spider-text) 0 0) 0 0 / 0 0,
      var(--spider-table);
    color: var(--spider-text);
    font-family: var(--spider-font);
    text-align: start;
    outline: 0;
  }

  @supports (color: lch(from red calc(1 - l) 0 0)) {
    .standings {
      background: var(--spider-table, none);
      /* On a table of one colour the text is black or white, whichever reads. On any other it is inherited. */
      color: var(--spider-text, lch(from var(--spider-table) calc((49.4 - l) * 999) 0 0));
    }
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 1em;
    padding-bottom: 0.4em;
    border-bottom: 2px solid var(--_accent);
  }

  .heading b {
    font-size: 1.15em;
  }

  .dates,
  thead {
    font-size: 0.86em;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    color: inherit;
    font: inherit;
    font-variant-numeric: lining-nums tabular-nums;
  }

  th,
  td {
    padding: 0.45em 0.5em;
    font-weight: inherit;
    text-align: end;
    white-space: nowrap;
  }

  tr > :first-child {
    text-align: center;
  }

  tbody tr {
    border-top: 1px solid color-mix(in srgb, currentColor 18%, transparent);
  }

  tbody tr:first-child {
    background: color-mix(in srgb, var(--_accent) 14%, transparent);
    font-weight: bold;
  }

  /* The names get all the room that the figures leave, and only a word wider than that is broken. */
  .name {
    width: 100%;
    text-align: start;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  small {
    font-weight: normal;
    white-space: nowrap;
  }

  p {
    margin: 0;
    text-align: center;
    overflow-wrap: anywhere;
  }

  p:not(:empty) {
    padding-block: 1em 0.75em;
  }

  button {
    display: block;
    min-height: 44px;
    margin: auto;
    padding: 0 1.2em;
    border: 1px solid;
    border-radius: 0.5em;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }

  [aria-disabled='true'] {
    opacity: 0.5;
    cursor: progress;
  }
`;

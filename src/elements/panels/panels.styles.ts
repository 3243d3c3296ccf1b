import { css } from 'lit';

export const panelStyles = css`
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16em), 1fr));
    align-items: start;
    gap: 1em 1.6em;
  }

  .stack {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.6em;
  }

  .row,
  form,
  .field {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    margin: 0;
  }

  .row > button {
    flex: auto;
  }

  .field {
    align-items: center;
    justify-content: space-between;
    min-height: 2em;
  }

  .choices {
    display: flex;
    flex-wrap: wrap;
    padding: 2px;
    border-radius: 0.65em;
    background: #8882;
  }

  .choices label {
    position: relative;
    flex: auto;
  }

  /* The four variants go two by two. */
  .deals .choices:first-child label {
    flex-basis: 40%;
  }

  .choices input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }

  .choices span {
    display: block;
    padding: 0.35em 0.7em;
    border-radius: 0.55em;
    text-align: center;
  }

  :checked + span,
  .day.marked,
  .badge {
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 600;
    forced-color-adjust: none;
  }

  [type='checkbox'] {
    width: 1.5em;
    height: 1.5em;
    margin: 0;
    font: inherit;
    accent-color: var(--_accent);
  }

  form {
    align-items: end;
  }

  form label {
    flex: 1;
  }

  [type='text'] {
    display: block;
    width: 100%;
    height: 2.2em;
    margin: 0.2em 0 0;
    padding: 0 0.6em;
    border: 1px solid #888;
    border-radius: 0.5em;
    background: none;
    color: inherit;
    font: inherit;
    /* Any smaller, and iOS zooms the page in. */
    font-size: max(16px, 1em);
  }

  table {
    width: 100%;
    border-collapse: collapse;
    color: inherit;
    font: inherit;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.22em 0.3em;
    border-bottom: 1px solid #8883;
    font-weight: inherit;
    text-align: end;
  }

  tbody th,
  .name {
    text-align: start;
  }

  bdi {
    overflow-wrap: anywhere;
  }

  thead {
    font-size: 0.86em;
    font-weight: 600;
  }

  .total {
    font-size: 1.3em;
    font-weight: 700;
  }

  .total > * {
    border: 0;
  }

  .own {
    background: var(--_tint);
    font-weight: 600;
  }

  .badge {
    margin: 0 0.6em;
    padding: 0.15em 0.6em;
    border-radius: 1em;
    font-size: 0.65em;
    vertical-align: middle;
    white-space: nowrap;
  }

  ul {
    padding-inline-start: 1.2em;
  }

  li {
    margin-top: 0.3em;
  }

  .chart {
    width: 100%;
    height: 3.2em;
    border-bottom: 1px solid #888;
    fill: #888;
  }

  .chart .won {
    fill: var(--_accent);
  }

  .month {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 2px;
    line-height: 2;
    text-align: center;
  }

  .day {
    border-radius: 1em;
  }

  [aria-current] {
    outline: 2px solid var(--_ink);
    outline-offset: -2px;
  }
`;

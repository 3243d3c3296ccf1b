import { css } from 'lit';

export const statsStyles = css`
  /* It hangs from its top, so that the controls stay under the pointer as tabs and filters change its height. */
  dialog:has(.tabs) {
    align-self: start;
    width: 34em;
    max-height: calc(100% - 2 * var(--_drop));
    margin-top: var(--_drop);
    --_drop: max(0px, 50cqh - 27em);
  }

  .tabs .choices {
    padding: 0;
    border-bottom: 1px solid #8886;
    border-radius: 0;
    background: none;
  }

  .tabs span {
    margin-bottom: -1px;
    padding-inline: 0.3em;
    border-radius: 0;
  }

  .tabs :checked + span {
    padding-bottom: calc(0.35em - 3px);
    border-bottom: 3px solid var(--_accent);
    background: none;
    color: inherit;
    forced-color-adjust: auto;
  }

  @container (max-width: 21.25em) {
    .tabs {
      margin-inline: -0.8em;
      font-size: 0.88em;
    }

    .finished-games {
      font-size: 0.88em;
    }
  }

  spider-solitaire-stats-actions {
    display: contents;
  }

  spider-solitaire-totals {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.7em;
    container-type: inline-size;
  }

  spider-solitaire-totals summary {
    font-weight: 600;
  }

  .totals td {
    width: 16%;
    white-space: nowrap;
  }

  .totals td:first-of-type {
    font-weight: 650;
  }

  .chart {
    width: 100%;
    height: 2.6em;
    border-bottom: 1px solid #888;
    fill: #888;
  }

  .chart .won {
    fill: var(--_accent);
  }

  .finished-games {
    padding: 0;
    list-style: none;
  }

  .finished-games li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6em;
    padding: 0.5em 0;
    border-bottom: 1px solid #8883;
  }

  .finished-games li > div {
    padding-inline-start: 0.6em;
    border-inline-start: 3px solid #888;
    overflow-wrap: anywhere;
  }

  .finished-games .won > div {
    border-color: var(--_accent);
  }

  .finished-games button {
    flex: none;
    padding: 0 0.7em;
  }

  .finished-games small {
    font-size: 0.86em;
  }

  /* Four figures leave no room for a label beside them, so it stands above. */
  @container (max-width: 22em) {
    .totals tr {
      display: grid;
      grid-template-columns: repeat(4, 1fr);
    }

    .totals tr > :first-child {
      grid-column: 1 / -1;
      padding: 0.25em 0 0;
      border: 0;
      font-size: 0.86em;
    }

    .totals thead th {
      padding-inline: 0.1em;
    }

    .totals td {
      width: auto;
      padding: 0 0.1em 0.25em;
      font-size: 0.9em;
    }
  }
`;

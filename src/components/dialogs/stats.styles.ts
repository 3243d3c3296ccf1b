import { css } from 'lit';
import { leaderboardStyles } from './leaderboard.styles.js';

export const statsStyles = css`
  ${leaderboardStyles}

  /* It hangs from its top, so that the controls stay under the pointer as tabs and filters change its height. */
  dialog:has(.tabs) {
    align-self: start;
    width: 34em;
    margin-top: max(0px, 50cqh - 31em);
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

  spider-solitaire-stats-actions {
    display: contents;
  }

  spider-solitaire-totals {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.7em;
    container-type: inline-size;
  }

  .totals td {
    width: 16%;
    white-space: nowrap;
  }

  .totals td:first-of-type {
    font-weight: 650;
  }

  .totals .ends-group > * {
    border-color: #8889;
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

  /* Four figures leave no room for a label beside them, so it stands above. */
  @container (max-width: 22em) {
    .totals tr {
      display: grid;
      grid-template-columns: repeat(4, 1fr);
    }

    .totals tr > :first-child {
      grid-column: 1 / -1;
      padding-bottom: 0;
      border: 0;
      font-size: 0.86em;
    }

    .totals td {
      width: auto;
      padding-top: 0;
    }
  }
`;

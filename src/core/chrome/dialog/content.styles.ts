import { css } from 'lit';

/** The layouts, inputs and tables that any dialog may use. */
export const contentStyles = css`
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
  .text-entry,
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
  .accented {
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

  .text-entry {
    align-items: end;
  }

  .text-entry label {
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
    /* With smaller text, iOS would zoom the page in. */
    font-size: max(16px, 1em);
  }

  select {
    min-width: 0;
    min-height: 2.3em;
    margin: 0;
    padding: 0 0.5em;
    border: 1px solid #888;
    border-radius: 0.6em;
    background: var(--_panel);
    color: inherit;
    font: inherit;
    cursor: pointer;
  }

  .pickers {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em 0.8em;
  }

  .pickers > * {
    flex: auto;
  }

  summary {
    padding: 0.35em 0;
    cursor: pointer;
  }

  .note {
    overflow-wrap: anywhere;
  }

  .empty {
    padding: 1.5em 0;
    text-align: center;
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

  thead {
    font-size: 0.86em;
    font-weight: 600;
  }

  .own {
    background: var(--_tint);
    font-weight: 600;
  }
`;

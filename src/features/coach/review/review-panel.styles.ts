import { css } from 'lit';
import { panelSurface } from '../../../core/ui/panel.styles.js';

export const reviewStyles = css`
  /* The size never depends on the content, so the cards stay put while the panel fills in. */
  :host {
    display: flex;
    flex: none;
    height: clamp(12.5em, 49cqh, 27em);
    padding: 0 4px 4px;
  }

  @container (min-aspect-ratio: 5/4) {
    :host {
      width: clamp(18.5em, 34cqw, 26em);
      height: auto;
      padding: 4px 4px 4px 0;
    }
  }

  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    border-radius: 0.8em;
    overflow: hidden;
    overflow-wrap: anywhere;
    line-height: 1.3;
    ${panelSurface}
    --_won: color-mix(in srgb, #2fb56f 80%, var(--_ink));
    --_lost: color-mix(in srgb, #e5484d 80%, var(--_ink));
    --_faint: color-mix(in srgb, var(--_ink) 8%, transparent);
    --_quiet: color-mix(in srgb, var(--_ink) 78%, var(--_panel));
    --_gap: 0.5em;
  }

  /* The page that sees every card is edged in the accent colour. */
  .solver {
    border-color: var(--_accent);
    box-shadow: inset 0 3px var(--_accent);
  }

  @container (max-width: 21.25em) or (max-height: 28.125em) {
    section {
      font-size: 0.9em;
    }
  }

  header {
    display: flex;
    flex: none;
    align-items: center;
    min-height: 3.2em;
    padding-inline: 0.15em;
  }

  .heading {
    display: grid;
    flex: 1;
    min-width: 0;
    outline: none;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }

  .heading:first-child {
    margin-inline-start: 0.65em;
  }

  .heading span {
    color: var(--_quiet);
    font-size: 0.86em;
  }

  .arrows {
    display: flex;
    direction: ltr;
  }

  .body {
    display: grid;
    flex: 1;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--_gap);
    min-height: 0;
    padding: 0.2em 0.8em 0.6em;
    overflow: hidden auto;
    outline-offset: -2px;
    scrollbar-width: thin;
    /* A glow at the foot says that there is more. A cover that scrolls with the text hides it at the end. */
    background:
      linear-gradient(var(--_panel) 0 0) bottom / 100% 0.6em no-repeat local,
      radial-gradient(farthest-side at 50% 100%, #8889, transparent) bottom / 100% 0.4em no-repeat;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    padding: 0.4em 0.8em 0.6em;
  }

  footer:not(:has(button)) {
    display: none;
  }

  /* A label wraps before the row does. */
  footer button:not(.plain) {
    flex: 1 1 min-content;
    padding: 0 0.5em;
    overflow-wrap: normal;
    line-height: 1.1;
  }

  @container (min-width: 1100px) or ((min-width: 360px) and (max-aspect-ratio: 1)) {
    footer {
      flex-wrap: nowrap;
    }

    footer button:not(.plain) {
      flex-basis: auto;
    }
  }

  footer [aria-disabled='true'] {
    border-color: #8888;
  }

  @container (min-aspect-ratio: 5/4) and (min-height: 37.5em) {
    section {
      --_gap: 1em;
    }

    header {
      margin-block: 0.5em;
    }

    .heading b {
      font-size: 1.15em;
    }

    footer {
      padding-bottom: 0.8em;
    }
  }
`;

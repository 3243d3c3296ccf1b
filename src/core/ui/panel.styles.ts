import { css } from 'lit';

/** A dialog, a message and the menu all lie over the table on this surface, whose ink is also their focus ring. */
export const panelSurface = css`
  border: 1px solid #8885;
  background: var(--_panel);
  color: var(--_ink);
  --_ring: var(--_ink);
`;

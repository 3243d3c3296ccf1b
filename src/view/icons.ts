import { html, type TemplateResult } from 'lit';

const RING = 'M12 3a9 9 0 1 0 .01 0';

/** Strokes on a 24 by 24 grid. */
const ICONS = {
  newGame: 'M12 5v14M5 12h14',
  menu: 'M4 7h16M4 12h16M4 17h16',
  deals: 'M4 6h16v14H4zM4 11h16M8 3v4m8-4v4',
  restart: 'M19.5 13a7.5 7.5 0 1 1-2-6L20 9.5M20 5v4.5h-4.5',
  undo: 'M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  redo: 'M15 5l5 5-5 5m5-5H9a4.5 4.5 0 0 0 0 9h3',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4',
  solver: 'M10 5q1 7 7 8-6 1-7 8-1-7-7-8 6-1 7-8zm8.5-2v5M16 5.5h5',
  stats: 'M6 20v-7m6 7V4m6 16V9',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  settings: 'M4 8h3m0 0a2.5 2.5 0 1 0 0-.01M12 8h8M4 16h8m0 0a2.5 2.5 0 1 0 0-.01M17 16h3',
  help: `${RING}M9.5 9.5c0-3.5 5-3.5 5 0 0 2-2.5 1.5-2.5 4m0 3.300v.1`,
  close: 'M6 6l12 12M18 6L6 18',
  previousMonth: 'M14 6l-6 6 6 6',
  nextMonth: 'M10 6l6 6-6 6',
};

export type IconName = keyof typeof ICONS;

export const icon = (name: IconName): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

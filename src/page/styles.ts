import type { CSSResult } from 'lit';
import { memoize } from '../engine/memoize.js';

/** A constructed style sheet works only in the document that it was made for, so each window gets its own. */
const sheetsOf = memoize((view: typeof globalThis) =>
  memoize(({ cssText }: CSSResult) => {
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(cssText);
    return sheet;
  }),
);

/** Gives a root those of the styles that it lacks. A shadow root loses all of them when it moves to another document. */
export function addStyles(root: ShadowRoot | Document, styles: readonly CSSResult[]): void {
  const view = (root.ownerDocument ?? root).defaultView;
  if (!view) return;
  const missing = styles.map(sheetsOf(view)).filter((sheet) => !root.adoptedStyleSheets.includes(sheet));
  root.adoptedStyleSheets.push(...missing);
}

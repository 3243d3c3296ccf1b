import type { CSSResult } from 'lit';
import { memoize } from '../../engine/memoize.js';

/** A constructed style sheet works only in the document that it was made for, so each document gets its own. */
const sheetsOf = memoize((document: Document) =>
  memoize(({ cssText }: CSSResult) => {
    const sheet = new (document.defaultView ?? window).CSSStyleSheet();
    // This query always matches, but Dark Reader passes over it. Its colours would make backs and faces alike.
    sheet.replaceSync(`@media print, not print {${cssText}}`);
    return sheet;
  }),
);

/** Gives a root those of the styles that it lacks. A shadow root loses all of them when it moves to another document. */
export function addStyles(root: ShadowRoot | Document, styles: readonly CSSResult[]): void {
  const document = root.ownerDocument ?? root;
  // A document that no window shows can't have sheets made for it, and needs none.
  if (!document.defaultView) return;
  const missing = styles.map(sheetsOf(document)).filter((sheet) => !root.adoptedStyleSheets.includes(sheet));
  root.adoptedStyleSheets.push(...missing);
}

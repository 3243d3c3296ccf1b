/** The tab's place in its history. A browser with no Navigation API has one place for all of a document's addresses. */
export const historyEntryOf = (view: Window): string | undefined => view.navigation?.currentEntry?.key;

const loadTimes = new WeakMap<Document, number>();

/** When the document was loaded, which tells it from the tab's others. It is read once, since Safari's moves after sleep. */
export function loadTimeOf({ document, performance }: Window): number {
  if (!loadTimes.has(document)) loadTimes.set(document, performance.timeOrigin);
  return loadTimes.get(document) as number;
}

/** How the document was loaded: at which address, and whether by a reload or Back. */
export function loadOf(view: Window): { address?: string; isReturn: boolean } {
  const [load] = view.performance.getEntriesByType('navigation') as (PerformanceNavigationTiming | undefined)[];
  // A page that is reloaded makes its frames anew, so a frame visits only when it goes on from another page.
  const isNewFrame = view !== view.top && !view.navigation?.activation?.from;
  return { address: load?.name, isReturn: isNewFrame || load?.type === 'reload' || load?.type === 'back_forward' };
}

/** Resolves once the parser has met every element of the page. */
export const whenParsed = (document: Document): Promise<unknown> =>
  new Promise((resolve) => document.addEventListener('readystatechange', resolve, { once: true }));

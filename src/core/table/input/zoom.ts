/** What a rectangle of this element must be multiplied by to match the pointer: WebKit leaves CSS `zoom` out of it. */
export function missingZoom(element: HTMLElement, event: Event): number {
  // A browser that reports zoom in this way also has it in its rectangles.
  if (element.currentCSSZoom) return 1;
  const elements = event.composedPath().filter((node) => (node as Node).nodeType === Node.ELEMENT_NODE) as Element[];
  const zoom = elements.reduce((product, each) => product * (Number(getComputedStyle(each).zoom) || 1), 1);
  if (zoom === 1) return 1;
  // The element fills its parent at any zoom, so its width seems to change only where zoom is left out.
  const { width } = element.getBoundingClientRect();
  element.style.zoom = '2';
  const leftOut = element.getBoundingClientRect().width < 0.75 * width;
  element.style.zoom = '';
  return leftOut ? zoom : 1;
}

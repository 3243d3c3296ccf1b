/** The focused element in a root, however deep in further shadow roots. */
export function deepActiveElement(root: DocumentOrShadowRoot | null): HTMLElement | null {
  const active = (root?.activeElement ?? null) as HTMLElement | null;
  return (active?.shadowRoot && deepActiveElement(active.shadowRoot)) ?? active;
}

/** Whether nothing in the document has the focus. */
export const isUnfocused = ({ activeElement, body }: Document): boolean => !activeElement || activeElement === body;

/** As for a native input, `autofocus` counts only if every page above is of this origin and has focused nothing else. */
export function mayAutofocus(document: Document): boolean {
  if (!isUnfocused(document)) return false;
  for (let view = document.defaultView as Window; view !== view.parent; view = view.parent) {
    // A frame of another origin is not told which element holds it.
    const frame = view.frameElement;
    if (!frame) return false;
    const page = frame.ownerDocument;
    if (!isUnfocused(page) && deepActiveElement(page) !== frame) return false;
  }
  return true;
}

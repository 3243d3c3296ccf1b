/** A value of `false` leaves its attribute out. */
export type Attributes = Record<string, string | false>;

/** Touches only what differs from the attributes that the element was last given. */
export function setAttributes(element: Element, attributes: Attributes, last: Attributes = {}): void {
  for (const name in { ...last, ...attributes }) {
    const value = attributes[name];
    if (value === last[name]) continue;
    if (value) element.setAttribute(name, value);
    else element.removeAttribute(name);
  }
}

export function create(tag: 'span' | 'svg' | 'path', attributes: Attributes, ...children: (Node | string)[]): Element {
  const element =
    tag === 'span' ? document.createElement(tag) : document.createElementNS('http://www.w3.org/2000/svg', tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/** Sets lengths through the CSSOM, which a strict CSP allows where it blocks `style` attributes. */
export function setPixels(element: Element, lengths: Record<string, number>): void {
  const { style } = element as HTMLElement;
  for (const name in lengths) style.setProperty(name, `${lengths[name]}px`);
}

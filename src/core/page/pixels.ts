/** Sets lengths through the CSSOM, which a strict CSP allows where it blocks `style` attributes and `styleMap`. */
export function setPixels({ style }: HTMLElement, lengths: Record<string, number>): void {
  for (const [name, length] of Object.entries(lengths)) style.setProperty(name, `${length}px`);
}

/** Unlike `@customElement`, this lets the script be loaded twice, or on a server. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (typeof customElements !== 'undefined' && !customElements.get(tag)) customElements.define(tag, element);
}

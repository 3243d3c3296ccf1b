import { ContextConsumer } from '@lit/context';
import { LitElement } from 'lit';
import type { App } from '../controllers/app.js';
import { appContext } from '../controllers/context.js';

/** An element in the root's shadow DOM. It draws from the app that the root provides, and changes no game itself. */
export class Child extends LitElement {
  readonly #consumer = new ContextConsumer(this, { context: appContext, subscribe: true });
  #inputs?: unknown[];

  protected get app(): App {
    return this.#consumer.value as App;
  }

  /** Renders at once, so that the root can animate what its children draw. */
  draw(): void {
    this.performUpdate();
  }

  /** All that the element draws from. If it says, it renders only when one of them has changed. */
  protected inputs?(): unknown[];

  protected override shouldUpdate(): boolean {
    if (!this.#consumer.value) return false;
    const [last, inputs] = [this.#inputs, this.inputs?.()];
    this.#inputs = inputs;
    return inputs?.some((input, at) => input !== last?.[at]) ?? true;
  }
}

import { ContextConsumer } from '@lit/context';
import { LitElement } from 'lit';
import type { App } from '../controllers/app.js';
import { appContext } from '../controllers/context.js';

/** An element in the root's shadow DOM. It draws from the app that the root provides, and changes no game itself. */
export class Child extends LitElement {
  readonly #consumer = new ContextConsumer(this, { context: appContext, subscribe: true });

  protected get app(): App {
    return this.#consumer.value as App;
  }

  /** Renders at once, so that the root can animate what its children draw. */
  draw(): void {
    this.performUpdate();
  }

  protected override shouldUpdate(): boolean {
    return !!this.#consumer.value;
  }
}

import { ContextConsumer } from '@lit/context';
import { LitElement } from 'lit';
import type { App } from '../controllers/app.js';
import { appContext } from '../controllers/context.js';

/** An element in the root's shadow DOM. It draws from the app that the root provides, and changes no game itself. */
export class Child extends LitElement {
  readonly #consumer = new ContextConsumer(this, { context: appContext, subscribe: true });
  readonly #lastInputs: Partial<Record<string, unknown[]>> = {};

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
    return !!this.#consumer.value && (!this.inputs || this.changed('all', this.inputs()));
  }

  /** Whether any of the inputs differs from when this piece of the element last asked. */
  protected changed(piece: string | number, inputs: unknown[]): boolean {
    const last = this.#lastInputs[piece];
    this.#lastInputs[piece] = inputs;
    return inputs.some((input, at) => input !== last?.[at]);
  }
}

import type { ReactiveElement } from 'lit';
import { warnOfBadValue } from '../page/warn.js';
import type { Reader } from './readers.js';

export interface CheckedAttributeHost extends ReactiveElement {
  /** This is called at once, and not at the next update, when a checked attribute gets another value. */
  checkedAttributeChangedCallback?(name: string): void;
}

/** The property `playerToken` has the attribute `player-token`. */
export const attributeOf = (property: string): string => property.replace(/[A-Z]/g, '-$&').toLowerCase();

/**
 * Like `@property()`, but every value goes through a reader, whether it comes from the attribute or the property.
 * The field's initial value is its default. A bad value gives the default, and a warning.
 */
export function checkedAttribute<Value>(read: Reader<Value>) {
  return (prototype: CheckedAttributeHost, name: string): void => {
    const states = new WeakMap<CheckedAttributeHost, { fallback: Value; given: unknown; value: Value }>();

    function check(given: unknown, tag: string): Value | undefined {
      try {
        return read(typeof given === 'string' ? given.trim() : given, attributeOf(name));
      } catch (error) {
        warnOfBadValue((error as Error).message, tag);
        return undefined;
      }
    }

    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: CheckedAttributeHost): Value | undefined {
        return states.get(this)?.value;
      },
      set(this: CheckedAttributeHost, given: Value) {
        const last = states.get(this);
        if (!last) {
          states.set(this, { fallback: given, given, value: given });
          return;
        }
        // Frameworks set the same value on every render, and a bad one should warn once.
        if (Object.is(given, last.given)) return;
        const value = check(given, this.localName) ?? last.fallback;
        states.set(this, { ...last, given, value });
        if (value === last.value) return;
        this.requestUpdate(name, last.value);
        this.checkedAttributeChangedCallback?.(name);
      },
    });
    (prototype.constructor as typeof ReactiveElement).createProperty(name, {
      noAccessor: true,
      attribute: attributeOf(name),
    });
  };
}

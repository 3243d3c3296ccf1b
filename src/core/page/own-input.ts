// To the page's listeners, all that happens in the game happens on one plain element. So they can't tell that a key is
// typed in a text box, or that a swipe drags a card, and such input is kept from them.
import { whileConnected, windowOf, type HostElement } from './connection.js';
import { deepActiveElement } from './focus.js';

const PRESS_EVENTS = ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'touchstart', 'touchend'];

/** Whether a field uses this key itself. Of the shortcuts it uses only those that edit, and AltGr makes no shortcut. */
function isTyping({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const isPagesShortcut = (ctrlKey || metaKey) && !altKey && /^[^acvxyz]$/i.test(key);
  return !isPagesShortcut && !/^(Tab|Enter|Escape|F\d+)$/.test(key);
}

/** Keeps what is typed in the game's fields from the page's shortcuts, even from those that listen on the way down. */
export function keepTyping(host: HostElement): void {
  function stop(event: KeyboardEvent): void {
    const isInField = deepActiveElement(host.shadowRoot)?.matches('input, textarea, select');
    if (isInField && isTyping(event)) event.stopPropagation();
  }

  whileConnected(host, (signal) => {
    for (const type of ['keydown', 'keypress', 'keyup'] as const) {
      windowOf(host).addEventListener(type, stop, { signal, capture: true });
    }
  });
}

/** Keeps both ends of a press that starts in one of these elements from a carousel around the game. Clicks still pass. */
export function keepPresses(host: HostElement, selector: string): void {
  let isOurs = false;

  function stop(event: Event): void {
    if (event.type === 'pointerdown') isOurs = isWithin(event, selector);
    if (isOurs) event.stopPropagation();
  }

  whileConnected(host, (signal) => {
    // A press that starts on the page is the page's, wherever it ends.
    windowOf(host).addEventListener('pointerdown', () => (isOurs = false), { signal, capture: true });
    for (const type of PRESS_EVENTS) host.addEventListener(type, stop, { signal, passive: true });
  });
}

/** Whether an event comes from within an element that matches, through any shadow roots. */
export const isWithin = (event: Event, selector: string): boolean =>
  event.composedPath().some((node) => (node as Element).matches?.(selector));

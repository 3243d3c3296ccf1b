import type { DialogController } from '../../chrome/dialog/dialog-controller.js';
import { whileConnected, type HostElement } from '../../page/connection.js';
import { isWithin } from '../../page/own-input.js';

/** A press beside the open menu closes it, and does nothing to the card or button under it. */
export function closeMenuOnPress(host: HostElement, dialogs: Pick<DialogController, 'menuOpen' | 'showMenu'>): void {
  let isSpent = false;

  function onPress(event: PointerEvent): void {
    isSpent = dialogs.menuOpen && !isWithin(event, 'spider-toolbar');
    if (!isSpent) return;
    dialogs.showMenu(false);
    event.stopPropagation();
  }

  function onClick(event: MouseEvent): void {
    // A click from a key has no `detail`, and ends no press.
    if (!isSpent || !event.detail) return;
    isSpent = false;
    event.stopPropagation();
    event.preventDefault();
  }

  whileConnected(host, (signal) => {
    host.addEventListener('pointerdown', onPress, { signal, capture: true });
    host.addEventListener('click', onClick, { signal, capture: true });
  });
}

import { css } from 'lit';
import type { Core } from '../../core/element/core.js';
import type { Started } from '../../core/loading/feature-apis.js';
import { whileConnected, windowOf } from '../../core/page/connection.js';
import { addStyles } from '../../core/page/styles.js';
import { FULL } from './row.js';

const styles = css`
  .box:is(:fullscreen, :popover-open) {
    position: fixed;
    width: auto;
    height: auto;
    margin: 0;
    padding: 0;
    overflow: hidden;
    border: 0;
    background: Canvas;
  }
`;

/** An iPhone has no full screen for an element, a frame may be denied it, and no browser gives it without a press. */
async function takeScreen(box: HTMLElement): Promise<boolean> {
  if (!box.ownerDocument.fullscreenEnabled || !windowOf(box).navigator.userActivation.isActive) return false;
  return box.requestFullscreen().then(
    () => true,
    () => false,
  );
}

/** Only the game's box leaves the page. The element keeps its place, so the page is as it was when the player is back. */
export function start({ host, drawn }: Core): Started {
  const isFull = (): boolean => !!drawn.box.value?.matches(FULL);

  async function enter(box: HTMLElement): Promise<void> {
    addStyles(host.shadowRoot as ShadowRoot, [styles]);
    if (!(await takeScreen(box))) {
      // A popover lies over all of the page, wherever the game stands in it.
      box.popover = 'manual';
      box.showPopover();
    }
    host.requestUpdate();
    if (!host.shadowRoot?.activeElement) host.focus({ preventScroll: true });
  }

  function leave(): void {
    if (drawn.box.value?.matches(':fullscreen')) void host.ownerDocument.exitFullscreen();
    drawn.box.value?.removeAttribute('popover');
    host.requestUpdate();
  }

  whileConnected(host, (signal) => {
    const { ownerDocument } = host;
    ownerDocument.addEventListener('fullscreenchange', () => host.requestUpdate(), { signal });
    // The game keeps an Escape that closes something of its own.
    ownerDocument.addEventListener('keydown', ({ key }) => key === 'Escape' && isFull() && leave(), { signal });
    signal.addEventListener('abort', leave);
  });

  return { commands: { fullscreen: () => (isFull() ? leave() : drawn.box.value && enter(drawn.box.value)) } };
}

import { setTimeout as sleep } from 'node:timers/promises';

/** The game takes a press on another button, at the same place and within this time, for a slip of the finger. */
const SECOND_PRESS_MS = 750;

/** Makes a page's mouse wait before it clicks the same place again, so that a fast machine plays as a slow one does. */
export function clickAsAPlayer({ mouse }) {
  const click = mouse.click.bind(mouse);
  let last;
  mouse.click = async (x, y, options) => {
    const left = last && Math.hypot(x - last.x, y - last.y) < 6 ? last.at + SECOND_PRESS_MS - performance.now() : 0;
    if (left > 0) await sleep(left);
    await click(x, y, options);
    last = { x, y, at: performance.now() };
  };
}

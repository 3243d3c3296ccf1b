import type { GameEventName } from '../../src/core/game/events.js';

/** Every event that can't be cancelled. */
const POSTED = Object.keys({
  ...{ 'spider-start': 1, 'spider-move': 1, 'spider-run': 1, 'spider-win': 1, 'spider-lose': 1, 'spider-undo': 1 },
  ...{ 'spider-refuse': 1, 'spider-change': 1, 'spider-abandon': 1, 'spider-stuck': 1, 'spider-solved': 1 },
} satisfies Record<GameEventName | 'spider-solved', 1>);

/** Posts the element's events to the page around the frame, if that has the origin which the address names. */
export function postEvents(element: Element): void {
  const given = new URLSearchParams(location.search).get('events')?.trim();
  if (given === undefined || window === parent) return;
  if (!/^https?:\/\/[^*]+$/i.test(given) || !URL.canParse(given)) {
    return console.warn('The address: events: expected an origin, such as https://news.example. Nothing is posted.');
  }
  const { origin } = new URL(given);
  for (const type of POSTED) {
    element.addEventListener(type, (event) =>
      parent.postMessage({ type, detail: (event as CustomEvent).detail }, origin),
    );
  }
}

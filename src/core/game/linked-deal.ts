import { isSameDeal } from '../deals/deal.js';
import { linkTextOf, parseLink, type LinkFault } from '../deals/links.js';
import type { Origin } from '../../engine/types.js';
import { windowOf, type HostElement } from '../page/connection.js';
import type { LastGame } from '../storage/saves/last-game.js';
import type { Claim } from '../storage/widget-storage.js';

/** For each page, the link in its address and the widget that took it. */
const takers = new WeakMap<Document, { text: string; widget: string }>();

/** Whether the page was reloaded or gone back to, rather than opened by a link. */
function isRevisit({ performance }: Window): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'reload' || navigation?.type === 'back_forward';
}

export interface LinkedDealOptions {
  /** Whether the page lets the player choose a deal. */
  mayOpen(): boolean;
  report(fault: LinkFault): void;
}

/** Reads the deal link in the page's address, for the first game on the page that lets the player choose a deal. */
export class LinkedDeal {
  readonly #host: HostElement;
  readonly #options: LinkedDealOptions;

  constructor(host: HostElement, options: LinkedDealOptions) {
    this.#host = host;
    this.#options = options;
  }

  /** Gives the linked deal, unless it is another game's or the player has had it and won it or moved on. */
  take({ name, profile, slot }: Claim, last: LastGame | undefined): { origin: Origin; text: string } | undefined {
    const view = windowOf(this.#host);
    const text = this.#options.mayOpen() ? linkTextOf(view.location.href) : undefined;
    if (text === undefined) return undefined;
    const widget = `${profile.store.name}:${name}`;
    const taker = takers.get(view.document);
    const wasTaken = taker?.text === text;
    if (wasTaken && taker.widget !== widget) return undefined;
    takers.set(view.document, { text, widget });

    const origin = parseLink(text);
    if (typeof origin === 'string') {
      if (!wasTaken) this.#options.report(origin);
      return undefined;
    }
    const hasMovedOn = last?.link === text && (!isSameDeal(last.origin, origin) || slot.lastSave?.status === 'won');
    return hasMovedOn && (wasTaken || isRevisit(view)) ? undefined : { origin, text };
  }
}

import type { Origin } from '../../engine/types.js';
import type { Deal } from '../deals/deal.js';
import { linkTextOf, parseLink, type LinkFault } from '../deals/links.js';
import type { DealAttributes, PageDeals } from '../deals/page-deals.js';
import { isDailySeed } from '../deals/seeds.js';
import { whileConnected, windowOf, type HostElement } from '../page/connection.js';
import { historyEntryOf } from '../page/visit.js';

/** How well a game suits a link. The first of those that suit it best takes it. */
const FIT = { none: 0, otherVariant: 1, sameVariant: 2 };

interface PageLink {
  games: Set<LinkedDeal>;
  /** The visit whose link has been dealt with, and how well the game that did so suited it. */
  taken?: { visit: string; fit: number };
}

const pages = new WeakMap<Document, PageLink>();

export interface LinkedDealOptions {
  pageDeals: PageDeals;
  allows(control: 'new' | 'share' | 'suits'): boolean;
  report(fault: LinkFault | 'linkNotHere'): void;
}

/** Reads the deal link in the page's address, for the one game of the page that is to open it. */
export class LinkedDeal {
  readonly #host: HostElement & DealAttributes;
  readonly #options: LinkedDealOptions;
  #page: PageLink = { games: new Set() };
  /** What it took while it stayed on a page that changed its address. */
  #takenInPlace?: PageLink['taken'];

  constructor(host: HostElement & DealAttributes, options: LinkedDealOptions) {
    this.#host = host;
    this.#options = options;
    whileConnected(host, (signal) => {
      const page = (this.#page = pages.get(host.ownerDocument) ?? { games: new Set() });
      pages.set(host.ownerDocument, page);
      page.games.add(this);
      signal.addEventListener('abort', () => {
        page.games.delete(this);
        // A router may have been slow to take this game away, and the link is then for the next.
        if (page.taken === this.#takenInPlace) page.taken = undefined;
      });
    });
  }

  /** Whether a game that the parser has yet to meet may suit the link better. */
  get isUndecided(): boolean {
    const link = this.#host.ownerDocument.readyState === 'loading' && this.#link;
    return typeof link === 'object' && this.#fitOf(link) < FIT.sameVariant;
  }

  /** The linked deal, until it has been taken in this visit. If no game can open the link, the first to take it says why. */
  offer({ inPlace }: { inPlace: boolean }): { deal?: Deal; take(): void } | undefined {
    const link = this.#link;
    if (!link) return undefined;
    const page = this.#page;
    const view = windowOf(this.#host);
    const visit = [linkTextOf(view.location.href), historyEntryOf(view)].join();
    const fit = this.#fitOf(link);
    const best = [...page.games].reduce((a, b) => (b.#fitOf(link) > a.#fitOf(link) ? b : a));
    if (best !== this || (!inPlace && page.taken?.visit === visit && page.taken.fit >= fit)) return undefined;
    const deal = typeof link === 'object' && fit ? this.#options.pageDeals.ofLink(link) : undefined;
    const take = (): void => {
      page.taken = { visit, fit };
      if (inPlace) this.#takenInPlace = page.taken;
      if (!deal) this.#options.report(typeof link === 'object' ? 'linkNotHere' : link);
    };
    return { deal, take };
  }

  get #link(): Origin | LinkFault | undefined {
    const text = linkTextOf(windowOf(this.#host).location.href);
    return text === undefined ? undefined : parseLink(text);
  }

  #fitOf(link: Origin | LinkFault): number {
    if (typeof link === 'string') return FIT.none;
    const mayChoose = this.#options.allows('new');
    if (link.variant !== this.#host.variant) return mayChoose ? FIT.otherVariant : FIT.none;
    return mayChoose || this.#isOffered(link) ? FIT.sameVariant : FIT.none;
  }

  /** Whether a game with no choice of deal has these cards anyway, or could have shared them. */
  #isOffered(link: Origin): boolean {
    const { pageDeals, allows } = this.#options;
    const { seed, suits } = this.#host;
    if (pageDeals.isOwn(link) && (link.suits === suits || allows('suits'))) return true;
    if (!allows('share')) return false;
    // A game that still waits for its grader looks again once it has that.
    return seed === null || (isDailySeed(seed) && (pageDeals.lacksGraderFor(link) || !!pageDeals.ofLink(link).day));
  }
}

// The rule for which game a page opens when nobody has asked for one.
import type { Rules } from '../../engine/variants.js';
import type { Deal } from '../deals/deal.js';
import type { PageDeals } from '../deals/page-deals.js';
import { rulesOf } from '../storage/saves/last-game.js';
import type { Claim } from '../storage/widget-storage.js';
import { Attempts } from './attempts.js';
import { Game } from './game.js';
import type { Opening } from './session.js';
import type { Returned } from './tab-memory.js';

export interface PagesGame {
  game: Game;
  opening: Opening;
}

interface Page {
  claim: Claim;
  pageDeals: PageDeals;
}

/**
 * Gives the first that there is of: the table that a reload or Back returns to, the link in the address, the game under
 * way that was last moved in, and the page's own deal. With none of them, the page deals at random.
 */
export function pagesGame(page: Page, { left, linked }: { left?: Returned; linked?: Deal }): PagesGame | undefined {
  if (left) return todaysInPlaceOf(page, left.game) ?? returnTo(page, left);
  if (linked) return asLeft(page, linked);
  const { slot } = page.claim;
  const { lastMoved } = slot;
  const underWay = lastMoved && Game.fromSave(slot.games.open(lastMoved));
  if (underWay) return { game: underWay, opening: { resumed: true } };
  const own = ownDeal(page);
  return own && asLeft(page, own);
}

/** A daily deal that is finished or untouched gives way to today's once the day has changed. */
export function todaysInPlaceOf(page: Page, game: Game): PagesGame | undefined {
  const { pageDeals } = page;
  if (game.underWay || game.labels.practice) return undefined;
  const isOutdated = pageDeals.wasTodays(game.deal) || new Attempts(page).wasWonEarly(game);
  return isOutdated ? asLeft(page, pageDeals.todays(game.origin as Rules)) : undefined;
}

/** A deal that was untouched may since have been begun on another page. */
function returnTo(page: Page, { game, paused, wasUnsaved }: Returned): PagesGame {
  const shown = (!game.begun && !game.labels.practice && new Attempts(page).underWay(game.deal)) || game;
  return { game: shown, opening: { resumed: shown.begun, isReturn: true, paused, wasUnsaved } };
}

function asLeft(page: Page, deal: Deal): PagesGame {
  const attempts = new Attempts(page);
  const left = attempts.asLeft(deal);
  return { game: left ?? attempts.afresh(deal), opening: { resumed: !!left } };
}

/** The page's deal keeps the suits that the player picked for it, but the next day's has the page's again. */
function ownDeal({ claim, pageDeals }: Page): Deal | undefined {
  const origin = claim.slot.last?.origin;
  const rules = origin && rulesOf(origin);
  return pageDeals.own(rules && pageDeals.isOwn(origin) ? rules : undefined);
}

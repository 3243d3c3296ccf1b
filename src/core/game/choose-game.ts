// The rule for which game opens. It changes nothing and waits for nothing: `GameLoader.open` does both.
import type { Origin } from '../../engine/types.js';
import type { Rules } from '../../engine/variants.js';
import { isSameDeal, type Deal } from '../deals/deal.js';
import { gentleDeal, mayBeGentle } from '../deals/gentle-deals.js';
import { readNewGame, type DealDefaults, type NewGameOptions } from '../deals/new-game.js';
import type { DealAttributes, Grading, PageDeals } from '../deals/page-deals.js';
import type { Settings } from '../storage/profile/settings.js';
import type { Result } from '../storage/results/results.js';
import { rulesOf } from '../storage/saves/last-game.js';
import type { Claim } from '../storage/widget-storage.js';
import { Attempts } from './attempts.js';
import { Game } from './game.js';
import type { Opening } from './session.js';
import type { Returned } from './tab-memory.js';

export type Request =
  /** Nobody has asked. In place, the element has stayed while the page changed its address. */
  | { kind: 'page'; inPlace?: boolean }
  /** The game is on show again after some time away, perhaps on another day. */
  | { kind: 'shownAgain' }
  /** The host has called `newGame`. */
  | { kind: 'newGame'; options: NewGameOptions }
  /** The player has chosen a deal. */
  | { kind: 'deal'; deal: Deal }
  /** The host has called `load`. The game is ahead if this browser had got further than the record. */
  | { kind: 'load'; game: Game; isAhead: boolean }
  /** The caller has the game already: a saved one to resume, or a new attempt at the same cards. */
  | { kind: 'resume' | 'restart'; game: Game };

export interface Known {
  attributes: DealAttributes;
  pageDeals: PageDeals;
  settings: Pick<Settings, 'winnable' | 'grades'>;
  /** What became of the player's games, the earliest first. */
  results: readonly Result[];
  /** Where the games are saved. An element that has never been on a page has no such place. */
  claim?: Claim;
  /** The game on the table, unless it is that of other attributes. */
  live?: Game;
  /** The table that a reload or Back returns to. */
  left?: Returned;
  /** The deal of the link in the address. */
  linked?: Deal;
  /** A game further down the page, which is still being parsed, may suit the link better. */
  isLinkUndecided?: boolean;
  /** What a search for a winnable deal gave. Its seed is null if its files could not be fetched. */
  searched?: Origin;
}

export interface Chosen {
  game: Game;
  opening: Opening;
}

export type Lack = { lacks: 'grader' | 'restOfPage' } | { lacks: 'winnableDeal'; rules: Rules };

/** Gives the game that opens, or what must be awaited before that can be said, or nothing if the table stays. */
export function chooseGame(request: Request, known: Known): Chosen | Lack | undefined {
  if (request.kind === 'load') return { game: request.game, opening: { resumed: true, isAhead: request.isAhead } };
  if ('game' in request) return request.kind === 'resume' ? resumed(request.game, known) : dealt(request.game);
  if (request.kind === 'shownAgain') return known.live && todaysInPlaceOf(known.live, known);
  // On a graded page, not even a deal's number tells whether it is a daily deal.
  if (known.pageDeals.lacksGrader()) return { lacks: 'grader' };
  if (request.kind === 'page') return pagesGame(known, request);
  return request.kind === 'deal' ? playersGame(request.deal, known) : hostsGame(request.options, known);
}

/** Whether a game is given up when this deal takes the table. A deal that is kept, at either end, costs nothing. */
export function isGivenUpFor(game: Game | undefined, deal: Deal): game is Game {
  if (!game?.underWay || game.labels.practice) return false;
  return isSameDeal(game.origin, deal.origin) || !(game.labels.kept || deal.kept);
}

/** A new deal is like the one before it, or else like the page's. A grade that the player picked stands over both. */
export function defaultsAfter(before: Deal | undefined, { attributes, settings }: Known): DealDefaults {
  const { variant, suits } = (before && rulesOf(before.origin)) ?? attributes;
  const picked: Grading | undefined = settings.grades?.[attributes.difficulty ?? 'none'];
  return { variant, suits, difficulty: picked === undefined ? (before?.difficulty ?? attributes.difficulty) : picked };
}

/**
 * Gives the first that there is of: the table that a reload or Back returns to, the link in the address, the game under
 * way that was last moved in, the page's own deal, and a random one.
 */
function pagesGame(known: Known, { inPlace = false }): Chosen | Lack | undefined {
  const { claim, pageDeals, live, left, linked } = known;
  if (known.isLinkUndecided) return { lacks: 'restOfPage' };
  if (lacksGraderForPage(known)) return { lacks: 'grader' };
  if (inPlace && live && (left ? left.game.id === live.id : !linked && !live.labels.kept)) return undefined;
  if (left) return todaysInPlaceOf(left.game, known) ?? returnTo(left, known);
  if (linked) return asLeft(linked, known);

  const lastMoved = claim?.slot.lastMoved;
  const underWay = lastMoved && Game.fromSave(claim?.slot.games.open(lastMoved));
  if (underWay) return { game: underWay, opening: { resumed: true, byHost: true } };

  // The page's deal keeps the suits that the player picked for it, but the next day's has the page's again.
  const last = claim?.slot.last;
  const own = pageDeals.own(last && pageDeals.isOwn(last.origin) ? rulesOf(last.origin) : undefined);
  if (own) return asLeft(own, known);

  const defaults = defaultsAfter(last, known);
  const found = numbered(pageDeals.random(defaults, defaults.difficulty), known);
  return 'lacks' in found ? found : dealt(Game.deal(found.deal), { unproven: found.unproven, byHost: true });
}

/** The daily deals of some variants are graded on any page, and the link's or the player's variant may be one of them. */
function lacksGraderForPage({ attributes, pageDeals, claim, left, linked }: Known): boolean {
  const maybeOwn = attributes.seed === null ? [] : [attributes, left?.game.origin, claim?.slot.last?.origin];
  return [linked?.origin, ...maybeOwn].some((origin) => origin && pageDeals.lacksGraderFor(origin));
}

/** A deal that is kept or under way opens as it was left. Any other is a new attempt. */
function playersGame(wanted: Deal, known: Known): Chosen | Lack | undefined {
  const found = numbered(wanted, known);
  if ('lacks' in found) return found;
  const { deal, unproven } = found;
  const attempts = new Attempts(known);
  const left = deal.kept ? attempts.asLeft(deal) : attempts.underWay(deal);
  return left ? resumed(left, known) : dealt(attempts.afresh(deal), { unproven });
}

/** A numbered deal that is under way is resumed. Anything else is a new attempt, which stays assisted only if kept. */
function hostsGame(options: NewGameOptions, known: Known): Chosen | Lack | undefined {
  const wanted = readNewGame(options, defaultsAfter(known.live?.deal, known), known.pageDeals);
  if (wanted.origin.seed !== null && known.pageDeals.lacksGraderFor(wanted.origin)) return { lacks: 'grader' };
  const found = numbered(wanted, known, options.winnable ?? undefined);
  if ('lacks' in found) return found;
  const { deal, unproven } = found;
  const attempts = new Attempts(known);
  const underWay = !options.layout && attempts.underWay(deal);
  return underWay
    ? resumed(underWay, known)
    : dealt(attempts.afresh(deal, { staysAssisted: !!deal.kept }), { unproven });
}

/** Gives a deal its number, if it has none yet. */
function numbered(
  deal: Deal,
  { pageDeals, settings, results, live, searched }: Known,
  winnable = settings.winnable,
): { deal: Deal; unproven?: boolean } | Lack {
  if (deal.origin.layout || deal.origin.seed !== null) return { deal };
  // A gentle deal is winnable, so it needs no search.
  if (mayBeGentle(deal) && !results.some(({ outcome }) => outcome === 'won')) {
    return { deal: gentleDeal(live ? [...results, live.origin] : results) };
  }
  if (deal.difficulty && pageDeals.lacksGrader(deal.difficulty)) return { lacks: 'grader' };
  if (deal.difficulty || !winnable) return { deal: pageDeals.draw(deal) };
  if (!searched) return { lacks: 'winnableDeal', rules: deal.origin as Rules };
  const unproven = searched.seed === null;
  return { deal: unproven ? pageDeals.draw(deal) : { origin: searched }, unproven };
}

const dealt = (game: Game, how?: Partial<Opening>): Chosen => ({ game, opening: { resumed: false, ...how } });

const resumed = (game: Game, { live }: Known): Chosen | undefined =>
  game === live ? undefined : { game, opening: { resumed: true } };

/** A daily deal that is finished or untouched gives way to today's once the day has changed. */
function todaysInPlaceOf(game: Game, known: Known): Chosen | Lack | undefined {
  const { pageDeals } = known;
  if (game.underWay || game.labels.practice || pageDeals.lacksGrader()) return undefined;
  const isOutdated = pageDeals.wasTodays(game.deal) || savedAttempts(known).wasWonEarly(game);
  return isOutdated ? asLeft(pageDeals.todays(game.origin as Rules), known) : undefined;
}

/** A deal that was untouched may since have been begun on another page. */
function returnTo({ game, paused, wasUnsaved }: Returned, known: Known): Chosen {
  const shown = (!game.begun && !game.labels.practice && savedAttempts(known).underWay(game.deal)) || game;
  return { game: shown, opening: { resumed: shown.begun, byHost: true, isReturn: true, paused, wasUnsaved } };
}

function asLeft(deal: Deal, known: Known): Chosen | Lack {
  if (deal.origin.seed === null) return { lacks: 'grader' };
  const attempts = savedAttempts(known);
  const left = attempts.asLeft(deal);
  return { game: left ?? attempts.afresh(deal), opening: { resumed: !!left, byHost: true } };
}

/** The page's game comes from what is saved, whatever is on the table. */
const savedAttempts = ({ claim, pageDeals }: Known): Attempts => new Attempts({ claim, pageDeals });

import { progress } from '../../engine/record.js';
import type { GameRecord, Origin } from '../../engine/types.js';
import { isSameDeal, type Deal } from '../deals/deal.js';
import type { PageDeals } from '../deals/page-deals.js';
import { isUnderWay, type SavedGame } from '../storage/saves/saved-games.js';
import type { Claim } from '../storage/widget-storage.js';
import { Game } from './game.js';

export interface AttemptsOptions {
  /** Where the games are saved. An element that has never been on a page has no such place. */
  claim?: Claim;
  /** The game on the table, which may never have been saved. */
  live?: Game;
  pageDeals: Pick<PageDeals, 'today'>;
}

/** Says which attempt at a deal the player gets on asking for it. Practice stands for no deal. */
export class Attempts {
  readonly #options: AttemptsOptions;

  constructor(options: AttemptsOptions) {
    this.#options = options;
  }

  /** A saved game as far as any tab has got with it, unless it has been given up. */
  withId(id: string): Game | undefined {
    const games = this.#options.claim?.slot.games;
    const saved = games?.get(id);
    return saved && saved.status !== 'abandoned' ? Game.fromSave(games?.open(saved)) : undefined;
  }

  /** The game of a record or, unless the record is the later, this browser's own copy of that attempt, with its Redo. */
  furthest(record: GameRecord, deal: Deal): { game: Game; isAhead: boolean } {
    const { claim, live } = this.#options;
    const games = claim?.slot.games;
    const saved = games?.latestOf(record);
    const [own] = [live, Game.fromSave(saved && games?.open(saved))]
      .flatMap((copy) => (copy?.id === record.id && isSameDeal(copy.origin, record) ? copy : []))
      .sort((a, b) => progress(b.record) - progress(a.record));
    const loaded = Game.fromRecord(record, own?.deal ?? deal);
    if (!own) return { game: loaded, isAhead: false };
    const lead = progress(own.record) - progress(record);
    const isSame = JSON.stringify({ ...own.record, seconds: 0 }) === JSON.stringify({ ...loaded.record, seconds: 0 });
    const game = lead > 0 || isSame ? own : loaded;
    // Two devices may each have played on. Time and help that either has used stay used.
    game.clock.advanceTo(Math.max(own.clock.ms, loaded.clock.ms));
    game.assisted = own.assisted || record.assisted;
    return { game, isAhead: progress(game.record) > progress(record) };
  }

  underWay(deal: Deal): Game | undefined {
    const live = this.#liveAt(deal);
    if (live?.underWay) return live;
    const open = this.#saved(deal.origin).filter(isUnderWay);
    return this.#open(open.find(({ assisted }) => !assisted) ?? open.at(0), deal);
  }

  /** The attempt under way or, failing that, the latest that is won or untouched. */
  asLeft(deal: Deal): Game | undefined {
    const isLeft = ({ status, practice }: SavedGame): boolean => status !== 'abandoned' && !practice;
    const game = this.underWay(deal) ?? this.#liveAt(deal) ?? this.#open(this.#saved(deal.origin).find(isLeft), deal);
    return game && !this.wasWonEarly(game) && !this.#wasErased(game) ? game : undefined;
  }

  /** A new attempt. It is assisted if any other at the same cards was, and has the hints of those that were never begun. */
  afresh(deal: Deal, { staysAssisted = true } = {}): Game {
    const { live } = this.#options;
    const onTable = live && isSameDeal(live.origin, deal.origin) ? [live.toSave()] : [];
    const others = [...onTable, ...this.#saved(deal.origin)];
    const hints = others.every(({ status }) => status === 'new') ? Math.max(0, ...others.map(({ hints }) => hints)) : 0;
    return Game.deal(deal, { assisted: staysAssisted && others.some(({ assisted }) => assisted), hints });
  }

  /** Whether it is a daily deal whose day has come, and whose win came too soon to mark that day. */
  wasWonEarly({ id, won, day }: Game): boolean {
    const { claim, pageDeals } = this.#options;
    const result = claim?.profile.results.get(id);
    return won && !!day && day <= pageDeals.today && !!result && !result.day;
  }

  /** A win can still be on the table when Reset has taken it out of the statistics. */
  #wasErased(game: Game): boolean {
    const { claim } = this.#options;
    return game.won && !!claim && !claim.profile.results.get(game.id) && !claim.slot.games.get(game.id);
  }

  #liveAt({ origin, day }: Deal): Game | undefined {
    const { live } = this.#options;
    return live && !live.labels.practice && isSameDeal(live.origin, origin) && (!day || live.day === day)
      ? live
      : undefined;
  }

  #saved(origin: Origin): SavedGame[] {
    const isKnown = origin.layout || origin.seed !== null;
    return (isKnown && this.#options.claim?.slot.games.ofDeal(origin)) || [];
  }

  /** The same cards may have been met by their number, or as the daily deal of an earlier year. */
  #open(attempt: SavedGame | undefined, { origin: _origin, ...labels }: Deal): Game | undefined {
    const saved = attempt && this.#options.claim?.slot.games.open(attempt);
    if (!saved) return undefined;
    if (labels.day && labels.day !== attempt.day)
      return attempt.status === 'won' ? undefined : new Game({ ...saved, labels });
    return new Game({ ...saved, labels: { ...saved.labels, kept: labels.kept || attempt.kept } });
  }
}

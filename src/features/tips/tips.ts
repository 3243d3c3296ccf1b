import type { Core } from '../../core/element/core.js';
import type { Phrase } from '../../core/i18n/translator.js';
import type { TipsApi } from '../../core/loading/feature-apis.js';
import { sequenceLength } from '../../engine/cards.js';
import type { Card, Column, Position } from '../../engine/types.js';

/** The card under a column's movable sequence, if it lies face up, and the first card of that sequence. */
function jointOf(column: Column): { under?: Card; first?: Card } {
  const at = column.cards.length - sequenceLength(column);
  return { under: at > column.down ? column.cards[at - 1] : undefined, first: column.cards[at] };
}

/** Whether this column ends in a falling sequence that a change of suit breaks. */
function endsMixed(column: Column): boolean {
  const { under, first } = jointOf(column);
  return first !== undefined && under?.rank === first.rank + 1;
}

/** Whether a deal is allowed, and no sequence is left that could go from a wrong rank to a right one. */
function wantsDeal({ columns, stock }: Position): boolean {
  if (!stock.length || columns.some(({ cards }) => !cards.length)) return false;
  const ends = columns.map(({ cards }) => cards[cards.length - 1].rank);
  return columns.every((column) => endsMixed(column) || !ends.includes((jointOf(column).first?.rank ?? 0) + 1));
}

/** Finds the moments for the tips on mixed suits and on the stock. */
export class Tips implements TipsApi {
  readonly #core: Pick<Core, 'session' | 'profile'>;
  #madeMixedSequence = false;

  constructor(core: Pick<Core, 'session' | 'profile'>) {
    this.#core = core;
    // The core asks whether a tip is urgent as it hears of the same move.
    core.session.onTableChange((change, { position }) => {
      const action = change.kind === 'play' ? change.action : undefined;
      this.#madeMixedSequence = typeof action === 'object' && endsMixed(position.columns[action.to]);
    }, 'first');
  }

  get isUrgent(): boolean {
    return this.#madeMixedSequence && !this.#core.profile.settings.mixedTip;
  }

  get due(): Phrase | undefined {
    const { game } = this.#core.session;
    const { settings, results } = this.#core.profile;
    if ((settings.mixedTip && settings.stockTip) || results.some(({ outcome }) => outcome === 'won')) return undefined;
    if (this.isUrgent) return ['mixedTip'];
    return !settings.stockTip && game?.begun && wantsDeal(game.position) ? ['stockTip'] : undefined;
  }
}

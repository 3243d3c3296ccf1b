import type { ReactiveController } from 'lit';
import { cardCode } from '../../../engine/cards.js';
import type { Card, Position } from '../../../engine/types.js';
import { windowOf, type HostElement } from '../../page/connection.js';
import { pictureHeight, pictureOf, type CardSize } from './card-face.js';

/** Draws the pictures of the cards still to come, one in each task, so that a deal or a turn only has to copy them. */
export class PicturePreloader implements ReactiveController {
  readonly #host: HostElement;
  /** This names the pack and the size that were last drawn. */
  #drawn?: string;
  #cancel?: () => void;

  constructor(host: HostElement) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#cancel?.();
  }

  /** It does nothing until the suits or the size of a card change. */
  preload({ columns, stock }: Position, size: CardSize): void {
    const height = pictureHeight(size);
    const cards = [...stock, ...columns.flatMap((column) => column.cards)];
    const wanted = `${[...new Set(cards.map(({ suit }) => suit))].sort().join('')} ${height}`;
    if (wanted === this.#drawn || !this.#host.isConnected) return;
    this.#drawn = wanted;
    this.#cancel?.();
    this.#drawInTurn([...new Map(cards.map((card) => [cardCode(card), card])).values()], height);
  }

  #drawInTurn([card, ...rest]: Card[], height: number | undefined): void {
    if (!card) return;
    const view = windowOf(this.#host);
    const timer = view.setTimeout(() => {
      pictureOf(card, height);
      this.#drawInTurn(rest, height);
    });
    this.#cancel = () => view.clearTimeout(timer);
  }
}

import { makeDeck } from '../view/card.js';
import { setPixels } from '../view/dom.js';
import { isSqueezed } from '../view/stacking.js';
import { layOut, type Table } from '../view/geometry.js';
import { Motion, type Stage } from '../view/motion.js';
import { Scene, type Spot } from '../view/scene.js';
import { Size } from '../view/size.js';
import type { App } from './app.js';

const SPEEDS = { slow: 1.8, normal: 1, fast: 0.55, off: 0 };

/** Keeps the scene that is drawn, and finds the elements that draw it. */
export class Board implements Stage {
  scene?: Scene;
  /** The element of each card, by its id. */
  readonly deck = makeDeck();
  readonly motion = new Motion(this);
  readonly #app: App;
  readonly #size: Size;
  #table?: { inputs: string; table: Table };
  #afterDrawing?: (scene: Scene) => void;
  #reducedMotion?: MediaQueryList;

  constructor(app: App) {
    this.#app = app;
    this.#size = new Size(app.host);
    app.host.addController({ hostUpdate: () => this.#layOut(), hostDisconnected: () => this.motion.stop() });
  }

  get element(): HTMLElement {
    return this.#find('[part=board]');
  }

  get ghostLayer(): HTMLElement {
    return this.#find('.ghosts');
  }

  get columns(): HTMLElement[] {
    return [...this.element.querySelectorAll<HTMLElement>('spider-column')];
  }

  cardsFrom({ column, index }: Spot): HTMLElement[] {
    return this.scene?.position.columns[column]?.cards.slice(index).map(({ id }) => this.deck(id).element) ?? [];
  }

  runPile(index: number): Element | undefined {
    return this.#find('spider-runs').shadowRoot?.querySelectorAll('.card')[index];
  }

  /** The free height between a column's last card and the end of its space. */
  roomUnder(column: number): number {
    const { scene } = this;
    return scene ? scene.table.span - scene.table.cardHeight - (scene.offsets[column]?.at(-1) ?? 0) : Infinity;
  }

  afterDrawing(then: (scene: Scene) => void): void {
    this.#afterDrawing = then;
  }

  startMeasuring(): void {
    this.#size.track(this.element, this.#find('.probe'));
  }

  drawn(): void {
    const { scene } = this;
    if (!scene) return;
    this.motion.show(scene);
    this.#afterDrawing?.(scene);
    this.#afterDrawing = undefined;
  }

  #find(selector: string): HTMLElement {
    return this.#app.host.shadowRoot?.querySelector(selector) as HTMLElement;
  }

  #layOut(): void {
    const { game, settings, hand, hinter, keys, playback } = this.#app;
    // The first render is only there to be measured.
    if (!game || !this.element) return;
    const { position } = game;
    const { box } = this.#size;

    // Read now, while the style is still clean from the last frame.
    const duration = 1000 * parseFloat(getComputedStyle(this.#find('.probe')).transitionDuration) || 0;
    const still =
      (this.#reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)')).matches ||
      !box.width ||
      !this.#app.host.isConnected;
    this.motion.beat = still ? 0 : Math.min(duration * SPEEDS[settings.speed], playback.beatLimit);

    const inputs = JSON.stringify([box, position.columns.length, settings.stockSide]);
    if (this.#table?.inputs !== inputs) {
      const table = layOut(box, position.columns.length, settings.stockSide === 'left');
      this.#table = { inputs, table };
      setPixels(this.element, { '--_width': table.cardWidth, '--_height': table.cardHeight, 'font-size': table.rank });
    }
    const { table } = this.#table;
    const wanted = hand.spreadAt ?? hinter.shown?.from ?? keys.focused;
    const spread = wanted && isSqueezed(position.columns[wanted.column], table) ? wanted : undefined;
    const last = this.scene;
    const sameSpread = last?.spread?.column === spread?.column && last?.spread?.index === spread?.index;
    if (last?.position !== position || last.table !== table || !sameSpread)
      this.scene = new Scene(position, table, spread);
  }
}

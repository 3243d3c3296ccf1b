import { html, noChange, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, queryAll, state } from 'lit/decorators.js';
import { CARD_PARTS, CardViews } from './art/card-view.js';
import { cardStyles } from './art/card.styles.js';
import { Cursor, isCursorKey } from './input/cursor.js';
import { DoubleClickGuard } from './input/double-click-guard.js';
import type { Geometry, Point } from './layout/geometry.js';
import { changeFlights } from './motion/flights.js';
import { MotionController } from './motion/motion-controller.js';
import { MoveInput } from './input/move-input.js';
import { PicturePreloader } from './art/picture-preloader.js';
import { PointerController } from './input/pointer-controller.js';
import { refusalWords } from './input/refusal-words.js';
import { Scene, type Spot } from './layout/scene.js';
import { SpreadController } from './input/spread-controller.js';
import { isSqueezed } from './layout/stacking.js';
import { sequenceLength } from '../../engine/cards.js';
import { dealsLeft, runsToWin } from '../../engine/rules.js';
import type { Action, Card, Move, Position, Step } from '../../engine/types.js';
import { destinationsOf, type Destinations } from './input/destinations.js';
import type { MarkedAction, Opening, TableGuide } from './shown-table.js';
import { sequenceName } from '../i18n/names.js';
import type { Phrase } from '../i18n/translator.js';
import { setPixels } from '../page/pixels.js';
import { ChildUpdates } from '../ui/child-updates.js';
import './column.js';
import type { EndMark, SpiderColumn } from './column.js';
import { define } from '../ui/define.js';
import { LightElement } from '../ui/game-element.js';
import { speechStyles } from '../ui/speech.styles.js';
import './piles/runs.js';
import type { SpiderRuns } from './piles/runs.js';
import './piles/stock.js';
import { columnWords, endCardWords, targetWords } from './table-words.js';
import { boardStyles } from './board.styles.js';

interface BoardEvents {
  /** The player asks for a move or a deal, which may yet be refused. */
  action: Action;
  /** The player has taken hold of cards. */
  'pick-up': undefined;
  /** Why the cards that the player pressed stay where they are. */
  refusal: Phrase;
  /** Something that only a screen reader needs to be told. */
  remark: Phrase | string;
  'drag-change': boolean;
}

/**
 * The cards: it draws a position, animates the way to the next, and turns pointer and keys into requests.
 * It has no shadow root, because pages are promised the columns and the stock in that of `<spider-solitaire>`.
 */
export class SpiderBoard extends LightElement<BoardEvents> {
  static override styles = [cardStyles, boardStyles, speechStyles];

  @property({ attribute: false }) position?: Position;
  @property({ attribute: false }) geometry?: Geometry;
  /** A new object here means that the position is of another game. */
  @property({ attribute: false }) opening?: Opening;
  /** What led to the position. A new array here means that the table has changed. */
  @property({ attribute: false }) steps: readonly Step[] = [];
  /** Each new object here is marked and previewed. */
  @property({ attribute: false }) hint?: MarkedAction;
  /** The ids of cards to light up. They make way for cards that are picked up, which look the same. */
  @property({ attribute: false }) lit?: readonly number[];
  /** A tap on these cards makes this move. */
  @property({ attribute: false }) suggested?: Move;
  @property({ attribute: false }) guide?: TableGuide;
  /** This is the guide's, and has a property of its own since it changes with a setting. */
  @property({ attribute: false }) movableLength = sequenceLength;
  /** The cards can be read and spread, but not played. */
  @property({ type: Boolean, attribute: 'read-only', reflect: true }) readOnly = false;
  /** Whether to mark the empty columns, which hold up a deal. */
  @property({ attribute: false }) marksSpaces = false;
  @property({ attribute: false }) tapChooses = false;
  /** Whether a dialog lies over the board. */
  @property({ attribute: false }) covered = false;
  /** The length of one move in milliseconds. At 0 nothing is animated. */
  @property({ attribute: false }) beatMs = 0;
  /** Whether the first frame is still to be painted. Cards that are dealt out are unseen in it, and need no art yet. */
  @property({ attribute: false }) awaitsFirstFrame = false;
  /** While this is on, the columns and the runs stay as they were last drawn, and nothing sets off. */
  @property({ attribute: false }) holdsColumns = false;
  /** A parent shares its own, since the two halves of a double click may land on a card and on a button. */
  @property({ attribute: false }) doubleClicks = new DoubleClickGuard();

  /** A crowded column spreads around the cursor only while its focus ring shows. */
  @state() private ringShows = false;

  /** The focus came by itself, so its ring waits for a key to be used. */
  @state() private ringWaits = false;

  @queryAll('spider-column') private readonly columns!: NodeListOf<SpiderColumn>;
  @query('spider-runs') private readonly runs!: SpiderRuns | null;
  @query('.ghosts', true) private readonly ghostLayer!: HTMLElement;

  #scene?: Scene;
  #hintIsNew = false;
  /** These cards could not be moved, and are shaken after the next render. */
  #refused?: readonly Card[];
  readonly #views = new CardViews();
  readonly #cursor = new Cursor();
  readonly #spread = new SpreadController(this);
  readonly #pictures = new PicturePreloader(this);
  readonly #children = new ChildUpdates(this, () => this.#animate());

  readonly #motion = new MotionController(this, {
    views: this.#views,
    runPile: (index) => this.runs?.elementOf(index),
    ghostLayer: () => this.ghostLayer,
    beatMs: () => this.beatMs,
    flights: (elements, change) => (this.guide?.flights ?? changeFlights)(elements, change),
  });

  readonly #moves = new MoveInput(this, {
    scene: () => this.#scene,
    destinations: (from, count) => this.#destinations(from, count),
    tapChooses: () => this.tapChooses,
    onMove: (move) => this.fire('action', move),
    onPickUp: () => this.fire('pick-up'),
    onRefusal: (reason, cards) => {
      this.fire('refusal', refusalWords(reason, cards));
      this.#refused = cards;
      this.requestUpdate();
    },
    onRemark: (remark, cards) => {
      this.fire('remark', [remark, cards && { cards: sequenceName(this.t, cards) }]);
      if (remark === 'pickedUp') this.fire('remark', targetWords(this.t, this.#moves.targets));
    },
  });

  readonly #pointer = new PointerController(this, {
    spread: this.#spread,
    doubleClicks: () => this.doubleClicks,
    scene: () => this.#scene,
    spotOf: (event) => this.#spotOf(event),
    onTap: (spot) => this.#moves.tap(spot),
    onDragStart: (spot) => this.#startDrag(spot),
    onDragEnd: (spot, shift, corner) => this.#endDrag(spot, shift, corner),
  });

  constructor() {
    super();
    // A Tab that brings the focus here goes down elsewhere, and only comes up here.
    for (const type of ['keydown', 'keyup']) this.addEventListener(type, () => (this.ringWaits = false));
  }

  /** Puts the focus on the cursor's column. */
  override focus(options?: FocusOptions): void {
    if (this.position) this.columns[this.#cursor.spotIn(this.position).column]?.focus(options);
  }

  /** Shows no focus ring until the player uses a key. */
  hideRing(): void {
    this.ringWaits = true;
  }

  /** Calls off a press or a drag, and says whether there was one. */
  cancelGesture(): boolean {
    return this.#pointer.cancel();
  }

  /** Puts chosen cards back, and says whether there were any. */
  putBack(): boolean {
    return this.#moves.putBack();
  }

  /** Obeys an arrow key, Home, End, Enter or E, and says whether the key was one of those. */
  pressKey(chord: string, { repeat } = { repeat: false }): boolean {
    const { position } = this;
    if (position && chord === 'e') {
      this.fire('remark', endCardWords(this.t, position));
      return true;
    }
    if (!position || (chord !== 'enter' && !isCursorKey(chord))) return false;
    if (chord === 'enter' && repeat) return true;
    this.#pointer.cancel();
    this.#spread.set(undefined);
    if (!this.#isFocusOnColumn()) {
      // The first key after the pointer only brings the cursor into view.
      this.focus({ preventScroll: true });
    } else if (chord === 'enter') {
      this.#moves.toggle(this.#cursor.spotIn(position));
    } else {
      this.#cursor.steer(chord, position);
      this.ringShows = true;
      this.requestUpdate();
      this.focus({ preventScroll: true });
    }
    return true;
  }

  protected override getUpdateComplete(): Promise<boolean> {
    return this.#children.complete(() => super.getUpdateComplete());
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { position, geometry } = this;
    if (changed.has('opening') && this.opening) this.#motion.expectGame(this.opening.resumed ? 'appear' : 'deal');
    if (changed.has('steps') || changed.has('position')) this.#tableChanged();
    if (changed.has('hint')) this.#hintIsNew = true;
    if (this.covered) this.#pointer.cancel();
    if (changed.has('geometry') && geometry) {
      const { width, height, cardWidth, cardHeight, step, rank } = geometry;
      setPixels(this, { '--_width': cardWidth, '--_height': cardHeight, '--_step': step, 'font-size': rank });
      setPixels(this, { '--_board-width': width });
      this.style.setProperty('--_aspect', String(width / height));
    }
    this.#scene = position && geometry && new Scene(position, geometry, this.#spreadIn(position, geometry));
  }

  protected override render(): TemplateResult {
    return html`${this.#scene ? this.#renderCards(this.#scene) : nothing}
      <div class="ghosts"></div>`;
  }

  #renderCards(scene: Scene): TemplateResult {
    const { position, geometry } = scene;
    return html`
      <p class="speech" .textContent=${this.t('tableGuide', { n: position.columns.length })}></p>
      ${this.holdsColumns ? noChange : position.columns.map((_, index) => this.#renderColumn(scene, index))}
      <spider-stock
        part="stock"
        ?hidden=${!geometry.stock.scale}
        exportparts=${CARD_PARTS}
        .geometry=${geometry}
        .rows=${dealsLeft(position)}
        .hinted=${this.hint?.action === 'deal'}
        @deal=${this.#onDeal}
      ></spider-stock>
      <spider-runs
        part="runs"
        ?hidden=${!geometry.runs.scale}
        exportparts=${CARD_PARTS}
        .geometry=${geometry}
        .runs=${this.holdsColumns ? noChange : position.runs}
        .total=${runsToWin(position)}
      ></spider-runs>
    `;
  }

  #renderColumn({ position, geometry, offsets }: Scene, index: number): TemplateResult {
    const indexHere = (spot?: Spot): number | undefined => (spot?.column === index ? spot.index : undefined);
    const onFocus = ({ detail }: CustomEvent<{ ringShows: boolean }>): void => {
      this.#cursor.toColumn(index);
      this.ringShows = detail.ringShows;
      if (!this.#cursor.isSteered) this.fire('remark', columnWords(this.t, position.columns[index]));
      this.requestUpdate();
    };
    return html`<spider-column
      part="column"
      exportparts=${CARD_PARTS}
      .index=${index}
      .column=${position.columns[index]}
      .offsets=${offsets[index]}
      .geometry=${geometry}
      .views=${this.#views}
      .movableLength=${this.movableLength}
      .cursor=${indexHere(this.#cursor.spotIn(position))}
      .isSteered=${this.#cursor.isSteered && this.#cursor.spotIn(position).column === index}
      .ringless=${this.ringWaits}
      .chosen=${indexHere(this.#moves.chosen)}
      .hinted=${indexHere(this.#hintedMove(position)?.from)}
      .lit=${this.#moves.chosen ? undefined : this.lit}
      .blank=${this.awaitsFirstFrame && this.beatMs > 0 && !this.opening?.resumed}
      .endMark=${this.#endMark(position, index)}
      @column-focus=${onFocus}
      @column-blur=${() => (this.ringShows = false)}
    ></spider-column>`;
  }

  #onDeal(): void {
    if (!this.readOnly) this.fire('action', 'deal');
  }

  #destinations(from: number, count: number): Destinations | undefined {
    const { suggested } = this;
    if (!this.#scene || this.readOnly) return undefined;
    const destinations = (this.guide?.destinations ?? destinationsOf)(this.#scene.position, from, count);
    return suggested?.from === from && suggested.count === count
      ? { ...destinations, best: suggested.to }
      : destinations;
  }

  #endMark(position: Position, column: number): EndMark | undefined {
    if (this.#moves.targets.includes(column)) return 'target';
    if (this.#hintedMove(position)?.to === column) return 'hinted';
    return this.marksSpaces && !position.columns[column].cards.length ? 'wanted' : undefined;
  }

  #hintedMove({ columns }: Position): { from: Spot; to: number } | undefined {
    const action = this.hint?.action;
    if (!action || action === 'deal') return undefined;
    return { from: { column: action.from, index: columns[action.from].cards.length - action.count }, to: action.to };
  }

  /** The card to open a crowded column around: the pointer's, else the hint's, else the cursor's. */
  #spreadIn(position: Position, geometry: Geometry): Spot | undefined {
    const cursor = this.ringShows && !this.ringWaits ? this.#cursor.spotIn(position) : undefined;
    const spot = this.#spread.spot ?? this.#hintedMove(position)?.from ?? cursor;
    return spot && isSqueezed(position.columns[spot.column], geometry) ? spot : undefined;
  }

  /** Ends whatever was about the last position. */
  #tableChanged(): void {
    this.#pointer.cancel();
    this.#moves.letGo();
    this.#spread.stopWaiting();
    this.#spread.set(undefined);
    this.#cursor.toLastCard();
    this.#motion.expectSteps(this.steps);
  }

  /** Runs once the columns have put their cards in place. */
  #animate(): void {
    const scene = this.#scene;
    if (!scene || this.holdsColumns) return;
    this.#motion.show(scene);
    const preview = this.#hintIsNew && this.hint?.preview;
    if (preview) this.#motion.preview(() => preview(scene));
    this.#hintIsNew = false;
    if (this.#refused) this.#motion.shake(this.#refused);
    this.#refused = undefined;
    this.#pointer.followPointer();
    if (!this.awaitsFirstFrame) this.#pictures.preload(scene.position, scene.geometry);
  }

  #isFocusOnColumn(): boolean {
    const { activeElement } = this.getRootNode() as ShadowRoot | Document;
    return [...this.columns].some((column) => column === activeElement);
  }

  #elementsFrom(spot: Spot): HTMLElement[] {
    return this.#scene?.cardsFrom(spot).map(({ id }) => this.#views.get(id).element) ?? [];
  }

  #spotOf(event: Event): Spot | undefined {
    // A card in flight is not where the game has it, and must not catch a press that is meant for another.
    if (this.#motion.busy && event.type !== 'click') return undefined;
    const path = event.composedPath();
    const column = [...this.columns].findIndex((element) => path.includes(element));
    if (column < 0) return undefined;
    return { column, index: this.#elementsFrom({ column, index: 0 }).findIndex((card) => path.includes(card)) };
  }

  #startDrag(spot: Spot): HTMLElement[] {
    if (!this.#moves.startDrag(spot)) return [];
    this.#motion.stop();
    this.fire('drag-change', true);
    return this.#elementsFrom(spot);
  }

  #endDrag(spot: Spot, shift: Point, corner?: Point): void {
    // In WebKit a spring back that begins outside the page leaves the cards astray.
    if (this.isConnected) this.#motion.release(this.#scene?.cardsFrom(spot) ?? [], shift);
    this.fire('drag-change', false);
    this.#moves.drop(spot, corner);
  }
}

define('spider-solitaire-board', SpiderBoard);

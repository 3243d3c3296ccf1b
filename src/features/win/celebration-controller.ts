import type { Core } from '../../core/element/core.js';
import type { ReactiveController } from 'lit';
import { Animator } from '../../core/table/motion/animator.js';
import { laySpiral, spiralFlights, runFlights, WIN_BEATS } from './celebration.js';
import { celebrationStyles } from './celebration.styles.js';
import { Scene } from '../../core/table/layout/scene.js';
import { windowOf, type HostElement } from '../../core/page/connection.js';
import { addStyles } from '../../core/page/styles.js';
import type { SpiderBoard } from '../../core/table/board.js';

/** Under reduced motion, the cards lie still over the table for this long. */
const STILL_MS = 1800;

type CelebrationOptions = Pick<Core, 'session' | 'dialogs' | 'profile' | 'drawn'>;

/** Marks a finished run, and fills the table with cards between a win and its dialog. */
export class CelebrationController implements ReactiveController {
  readonly #host: HostElement;
  readonly #options: CelebrationOptions;
  readonly #animator = new Animator(() => this.#layer);
  #layer?: HTMLElement;
  /** How many runs the last action finished, until the render that shows it. */
  #newRuns = 0;
  #showResult?: () => void;
  /** Aborting this ends the listeners and the timer of a win. */
  #win?: AbortController;

  constructor(host: HostElement, options: CelebrationOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
    options.session.onTableChange((change) => {
      this.#clear();
      this.#newRuns = change.kind === 'play' ? change.steps.filter(({ kind }) => kind === 'lifted').length : 0;
    });
  }

  /** Whether a win is being celebrated, so that its dialog is still to come. */
  get isOn(): boolean {
    return this.#showResult !== undefined;
  }

  /** Celebrates the win that was just made, and then calls back. Where there is nothing to show, it calls back at once. */
  celebrate(showResult: () => void): void {
    if (this.#newRuns && this.#isWanted()) this.#showResult = showResult;
    else showResult();
  }

  hostUpdated(): void {
    const board = this.#options.drawn.board.value;
    // A dialog or a review that the page opens meanwhile takes the place of the win's.
    if (this.isOn && (this.#options.dialogs.current || board?.readOnly)) this.#clear();
    const newRuns = this.#newRuns;
    this.#newRuns = 0;
    if (!newRuns || !board?.position || !board.geometry) return;
    const scene = new Scene(board.position, board.geometry);
    if (this.isOn) {
      this.#fillTable(this.#addLayer(board), scene, board.beatMs);
    } else if (board.beatMs) {
      this.#addLayer(board);
      const flights = scene.position.runs.slice(-newRuns).flatMap(([king]) => runFlights(scene, king));
      this.#animator.play(flights, board.beatMs);
    }
  }

  hostDisconnected(): void {
    this.#finish();
  }

  #isWanted(): boolean {
    const { dialogs, profile, drawn } = this.#options;
    const probe = drawn.probe.value;
    if (!probe || !drawn.board.value?.geometry || !this.#host.offsetWidth || dialogs.current) return false;
    return profile.settings.speed !== 'off' && parseFloat(getComputedStyle(probe).transitionDuration) > 0;
  }

  /** Neither the layer nor its styles exist until there is something to celebrate. */
  #addLayer(board: SpiderBoard): HTMLElement {
    addStyles(board.getRootNode() as ShadowRoot, [celebrationStyles]);
    this.#layer = Object.assign(document.createElement('div'), { className: 'celebration', ariaHidden: 'true' });
    return board.appendChild(this.#layer);
  }

  #fillTable(layer: HTMLElement, scene: Scene, beatMs: number): void {
    this.#win = new AbortController();
    const { signal } = this.#win;
    const cards = laySpiral(layer, scene);
    if (beatMs) {
      this.#animator.play(spiralFlights(cards, scene), beatMs);
      const timer = layer.animate(null, WIN_BEATS * beatMs);
      signal.addEventListener('abort', () => timer.cancel());
      timer.finished.then(
        () => this.#finish(),
        () => undefined,
      );
    } else {
      const view = windowOf(layer);
      const timer = view.setTimeout(() => this.#finish(), STILL_MS);
      signal.addEventListener('abort', () => view.clearTimeout(timer));
    }
    this.#listenForSkip(signal);
  }

  #listenForSkip(signal: AbortSignal): void {
    const options = { signal, capture: true };
    let isPressed = false;
    // The click of the winning tap is still to come, and perhaps the second half of a double click.
    const onClick = (event: MouseEvent): void => {
      if (!isPressed || event.detail === 2) return;
      // The dialog's buttons come up under the pointer.
      this.#options.drawn.board.value?.doubleClicks.noteBareClick(event);
      this.#finish();
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      this.#finish();
      // The key has done its job, and must not also scroll the page or press a button. Tab and F5 still work.
      if (event.key === 'Tab' || /^F\d/.test(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    this.#host.addEventListener('pointerdown', () => (isPressed = true), options);
    this.#host.addEventListener('click', onClick, options);
    this.#host.addEventListener('keydown', onKeyDown, options);
  }

  #finish(): void {
    const showResult = this.#showResult;
    this.#clear();
    showResult?.();
  }

  #clear(): void {
    this.#win?.abort();
    this.#animator.stop();
    this.#layer?.remove();
    this.#win = this.#layer = this.#showResult = undefined;
  }
}

import { ContextProvider } from '@lit/context';
import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { Announcer } from '../core/chrome/message/announcer.js';
import { describeSteps, describeUndo } from '../core/chrome/message/speech.js';
import { AppearanceController } from '../core/element/view/appearance-controller.js';
import type { LanguageController } from '../core/i18n/language-controller.js';
import type { Phrase } from '../core/i18n/translator.js';
import { HINT_CHORDS, readChord, UNDO_CHORDS } from '../core/page/chords.js';
import { whileConnected } from '../core/page/connection.js';
import { keepPresses } from '../core/page/own-input.js';
import { ViewportController } from '../core/page/viewport-controller.js';
import { DEFAULT_SETTINGS, readSettings, SPEED_FACTORS, type Theme } from '../core/storage/profile/settings.js';
import '../core/table/board.js';
import type { SpiderBoard } from '../core/table/board.js';
import { DoubleClickGuard } from '../core/table/input/double-click-guard.js';
import { layOutColumns, type Box, type Geometry } from '../core/table/layout/geometry.js';
import { LayoutController } from '../core/table/layout/layout-controller.js';
import type { MarkedAction, Opening } from '../core/table/shown-table.js';
import { translatorContext } from '../core/ui/context.js';
import { SHARE_ICON } from '../core/ui/icons.js';
import { memoize } from '../engine/memoize.js';
import type { Move, Step } from '../engine/types.js';
import { renderActions, renderHeading, renderStatus, type Button } from './bars.js';
import { renderNote, type Note } from './note.js';
import type { OwnPuzzleController } from './own-puzzle.js';
import type { Result } from './progress.js';
import { PuzzlePicker, type PickerHost } from './puzzle-picker.js';
import { sharePuzzle } from './share.js';
import type { Change, Sitting } from './sitting.js';
import type { PuzzlePhrase, PuzzleTranslator } from './text.js';
import { caption, goalText, statusOf } from './words.js';

type Host = PickerHost & ReactiveElement & { readonly theme: Theme };

export interface PuzzleViewOptions {
  language: LanguageController;
  own: OwnPuzzleController;
  onSolved(result: Result, sitting: Sitting): void;
}

/** A nudge marks no column, so the player must still find the cards a place. */
const markCards = memoize((move: Move): MarkedAction => ({ action: { ...move, to: -1 } }));
const markMove = memoize((move: Move): MarkedAction => ({ action: move }));

/** The template of `<spider-puzzle>`. It hands the sitting to the table, and the player's input back. */
export class PuzzleView {
  readonly #host: Host;
  readonly #options: PuzzleViewOptions;
  readonly #table = createRef<HTMLElement>();
  readonly #board = createRef<SpiderBoard>();
  readonly #probe = createRef<HTMLElement>();
  readonly #doubleClicks = new DoubleClickGuard();
  readonly #picker: PuzzlePicker;
  readonly #viewport: ViewportController;
  readonly #layout: LayoutController;
  readonly #appearance: AppearanceController;
  readonly #announcer: Announcer;
  /** The player's picks in a game with the same `storage` hold here too. */
  #settings = DEFAULT_SETTINGS;
  #opening?: Opening;
  #geometryOf?: (box: Box) => Geometry;
  #steps: readonly Step[] = [];
  #spokenStatus?: string;
  /** This stands in for the status until the table changes. */
  #refusal?: PuzzlePhrase;
  #note?: Note;

  constructor(host: Host, options: PuzzleViewOptions) {
    const translator = new ContextProvider(host, { context: translatorContext });
    this.#host = host;
    this.#options = options;
    this.#picker = new PuzzlePicker(host, {
      own: options.own,
      onOpen: (isFirst) => this.#onOpen(isFirst),
      onNewDay: () => this.#offerToday(),
      onBadLink: (why) => this.#tell({ text: [why] }),
      onChange: (change) => this.#onChange(change),
      onSolved: (result) => this.#picker.sitting && options.onSolved(result, this.#picker.sitting),
    });
    this.#viewport = new ViewportController(host);
    this.#layout = new LayoutController(host, {
      board: this.#board,
      probe: this.#probe,
      followPage: () => undefined,
      isLargePrint: () => this.#settings.largePrint,
    });
    this.#appearance = new AppearanceController(host, { table: this.#table });
    this.#announcer = new Announcer(host, options);
    keepPresses(host, '[role=listbox]');
    this.#doubleClicks.watch(host);
    host.addController({ hostUpdate: () => translator.setValue(this.#t) });
    whileConnected(host, (signal) => host.addEventListener('keydown', (event) => this.#onKeyDown(event), { signal }));
  }

  get #t(): PuzzleTranslator {
    return this.#options.language.t as PuzzleTranslator;
  }

  focus(options?: FocusOptions): void {
    this.#board.value?.focus(options);
  }

  render(): TemplateResult {
    const t = this.#t;
    const { sitting } = this.#picker;
    const classes = { game: true, ...this.#appearance.classes({ ...this.#settings, theme: this.#host.theme }) };
    // No white space stands outside the sizer, where a page's `white-space: pre` would give it height.
    return html`<div class="sizer" ${ref(this.#viewport.sizer)}>
      <div class="box">
        <div class=${classMap({ frame: true, 'large-print': this.#settings.largePrint })}>
          <div
            ${ref(this.#table)}
            class=${classMap(classes)}
            role="group"
            aria-label=${t('puzzle')}
            lang=${t.lang}
            dir=${t.dir}
            tabindex="-1"
          >
            ${sitting ? renderHeading(t, sitting, this.#picker) : nothing}
            <div class="stage">${this.#renderBoard(sitting)}</div>
            ${sitting ? [this.#renderStatus(sitting), renderActions(t, sitting, () => this.#askForSolution(sitting))] : this.#renderRefusal()}
            ${this.#note ? renderNote(t, this.#note, () => this.#closeNote()) : nothing}
            <div class="probe" ${ref(this.#probe)}></div>
            <div
              ${ref(this.#announcer.region)}
              class="speech"
              role="status"
              aria-live="polite"
              aria-atomic="false"
            ></div>
          </div>
        </div>
      </div>
    </div>`;
  }

  #renderBoard(sitting: Sitting | undefined): TemplateResult {
    const { speed, tap } = this.#settings;
    const { line, litMove, showsSolution } = sitting ?? {};
    const box = this.#layout.box;
    return html`<spider-solitaire-board
      ${ref(this.#board)}
      part="board"
      .position=${line?.position}
      .geometry=${box && this.#geometryOf?.(box)}
      .opening=${this.#opening}
      .steps=${this.#steps}
      .hint=${litMove && (showsSolution ? markMove : markCards)(litMove)}
      .readOnly=${!!(showsSolution || line?.isSolved)}
      .tapChooses=${tap === 'choose'}
      .beatMs=${this.#layout.moveMs * SPEED_FACTORS[speed]}
      .doubleClicks=${this.#doubleClicks}
      @action=${this.#onAction}
      @refusal=${({ detail }: CustomEvent<Phrase>) => this.#refuse(detail)}
      @remark=${({ detail }: CustomEvent<Phrase | string>) => this.#announcer.say(detail)}
    ></spider-solitaire-board>`;
  }

  #renderStatus(sitting: Sitting): TemplateResult {
    const t = this.#t;
    const { progress, showsSolution, line } = sitting;
    const hasResult = !!progress.best || (progress.help === 'solution' && (!showsSolution || line.isSolved));
    const share: Button = {
      label: t('share'),
      path: SHARE_ICON,
      press: () => sharePuzzle(this.#host, t, sitting, (text, offer) => this.#tell({ text, offer })),
    };
    return renderStatus(
      this.#refusal ? { text: t(...this.#refusal) } : statusOf(t, sitting),
      hasResult ? share : undefined,
    );
  }

  #renderRefusal(): TemplateResult {
    const refusal = this.#options.own.refusal ?? ['loading'];
    return html`<p class="refusal" part="message" .textContent=${this.#t(...refusal)}></p>`;
  }

  #refuse(why: PuzzlePhrase): void {
    this.#refusal = why;
    this.#announcer.say(this.#t(...why));
  }

  #tell(note: Note): void {
    this.#closeNote();
    this.#note = note;
    this.#announcer.say(this.#t(...note.text));
  }

  /** Says whether there was one. The focus stays in the puzzle when the note's buttons go. */
  #closeNote(): boolean {
    const hadNote = !!this.#note;
    if (this.#host.shadowRoot?.activeElement?.closest('.note')) this.#table.value?.focus({ preventScroll: true });
    this.#note = undefined;
    this.#host.requestUpdate();
    return hadNote;
  }

  #offerToday(): void {
    const picker = this.#picker;
    this.#host.requestUpdate();
    if (!picker.isStale) return;
    this.#tell({ text: ['puzzleNotTodays'], offer: { label: ['puzzleToday'], take: () => picker.pickDay() } });
  }

  #askForSolution(sitting: Sitting): void {
    const take = (): void => sitting.watchSolution();
    if (sitting.mayYetCount) this.#tell({ text: ['puzzleWatchCost'], offer: { label: ['puzzleWatch'], take } });
    else take();
  }

  #onOpen(isFirst: boolean): void {
    const { sitting, store } = this.#picker;
    const columns = sitting?.line.position.columns.length ?? 1;
    this.#settings = { ...DEFAULT_SETTINGS, ...readSettings(store) };
    this.#opening = { resumed: true };
    this.#geometryOf = memoize((box: Box) => layOutColumns(box, columns));
    this.#tableChanged([]);
    // The first puzzle is not announced, as a page that has only just loaded is already being read out.
    if (sitting && !isFirst) this.#announcer.say(`${caption(this.#t, sitting.day)}. ${goalText(this.#t, sitting)}.`);
    this.#spokenStatus = sitting && statusOf(this.#t, sitting).text;
    this.#offerToday();
  }

  #onChange(change: Change): void {
    const t = this.#t;
    const { sitting } = this.#picker;
    if (!sitting) return;
    const { steps, moves } = sitting.line;
    this.#tableChanged(change.kind === 'move' ? steps : []);
    if (change.kind === 'move') this.#announcer.say(describeSteps(t, steps));
    if (change.kind === 'undo') this.#announcer.say(describeUndo(t, change.move));
    this.#announcer.say(`${t('moves')} ${t('movesOfPar', { moves: moves.length, par: sitting.puzzle.par })}.`);
    const { text, detail = '' } = statusOf(t, sitting);
    if (text !== this.#spokenStatus || change.kind === 'nudge') this.#announcer.say(`${text} ${detail}`);
    this.#spokenStatus = text;
    if (sitting.line.isSolved) this.#offerToday();
  }

  #tableChanged(steps: readonly Step[]): void {
    this.#steps = steps;
    this.#refusal = undefined;
    this.#closeNote();
    this.#doubleClicks.tableChanged();
  }

  readonly #onAction = ({ detail }: CustomEvent<Move>): void => {
    const refusal = this.#picker.sitting?.play(detail);
    if (refusal) this.#refuse([refusal]);
  };

  /** Says whether the key was the puzzle's. */
  #obey(chord: string, repeat: boolean): boolean {
    const { sitting } = this.#picker;
    const board = this.#board.value;
    if (!sitting || !board) return false;
    if (chord === 'escape') return board.cancelGesture() || board.putBack() || this.#closeNote();
    if (UNDO_CHORDS.includes(chord)) sitting.undo();
    else if (HINT_CHORDS.includes(chord)) sitting.nudge();
    else if (chord === '?') this.#tell({ text: ['puzzleKeys'] });
    // There is no stock for Space to deal, and the page must not scroll away.
    else return board.pressKey(chord === 'space' ? 'enter' : chord, { repeat });
    return true;
  }

  #onKeyDown(event: KeyboardEvent): void {
    const chord = readChord(event);
    if (!chord || !this.#obey(chord, event.repeat)) return;
    event.preventDefault();
    event.stopPropagation();
  }
}

import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import type { StringKey } from '../../core/i18n/strings.js';
import { button, iconButton } from '../../core/ui/buttons.js';
import { buttonStyles } from '../../core/ui/buttons.styles.js';
import { define } from '../../core/ui/define.js';
import { GameElement } from '../../core/ui/game-element.js';
import { CLOSE_ICON, icon } from '../../core/ui/icons.js';
import { lessonStyles } from './lesson-panel.styles.js';
import type { Outcome } from './lesson-play.js';

const BACK_ICON = 'M15 5l-7 7 7 7';
const ON_ICON = 'M9 5l7 7-7 7';
const FLAG_ICON = 'M6 21V4m0 1h12l-3 4 3 4H6';
const TICK_ICON = 'M5 13l4.5 4.5L19 7';

export interface LessonPage {
  at: number;
  /** For each lesson, whether it has ever been solved. */
  solved: boolean[];
  outcome: Outcome;
  title: string;
  sentence: string;
  goal: string;
  answer: string;
  /** The button after a try that has ended. */
  wayOn?: { label: StringKey; take(): void };
}

/** A lesson's sentence, its goal and the answer to a try. It stands beside the table or below it, and so covers no card. */
export class SpiderLesson extends GameElement<{ go: number; close: undefined }> {
  static override styles = [buttonStyles, lessonStyles];

  @property({ attribute: false }) page!: LessonPage;

  @query('.body') private readonly body!: HTMLElement;
  @query('.primary') private readonly wayOn!: HTMLElement | null;

  override focus(options?: FocusOptions): void {
    this.wayOn?.focus(options);
  }

  /** In a small box the text scrolls. A lesson begins at its top, and a new answer is at its end. */
  protected override updated(changed: PropertyValues<this>): void {
    const { body, page } = this;
    const before = changed.get('page') ?? page;
    if (before.at !== page.at) body.scrollTo(0, 0);
    else if (before.answer !== page.answer) body.scrollTo(0, page.answer ? body.scrollHeight : 0);
  }

  protected override render(): TemplateResult {
    const { t } = this;
    const { at, solved, outcome, title, sentence, goal, answer, wayOn } = this.page;
    return html`<section class=${outcome} aria-label=${title}>
      <header>
        ${this.#renderArrow(BACK_ICON, t('lessonBack'), at - 1)}
        <h2 .textContent=${title}></h2>
        ${this.#renderArrow(ON_ICON, t('lessonSkip'), at + 1)}
        ${iconButton(CLOSE_ICON, t('close'), () => this.fire('close'))}
      </header>
      <div class="progress">
        ${solved.map((done, each) => html`<i class=${classMap({ done, here: each === at })}></i>`)}
      </div>
      <div class="body">
        <p class="sentence" .textContent=${sentence}></p>
        <p class="goal">${icon(outcome === 'solved' ? TICK_ICON : FLAG_ICON)}<span .textContent=${goal}></span></p>
        <footer>
          <p class="answer" .textContent=${answer}></p>
          ${wayOn ? button(t(wayOn.label), wayOn.take, { primary: true }) : nothing}
        </footer>
      </div>
    </section>`;
  }

  #renderArrow(path: string, label: string, to: number): TemplateResult {
    const exists = to in this.page.solved;
    return html`<button
      type="button"
      part="button"
      class="plain arrow"
      aria-label=${label}
      title=${label}
      aria-disabled=${!exists}
      @click=${() => exists && this.fire('go', to)}
    >
      ${icon(path)}
    </button>`;
  }
}

define('spider-lesson', SpiderLesson);

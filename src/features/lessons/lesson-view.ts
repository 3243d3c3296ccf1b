import { html } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import type { Core } from '../../core/element/core.js';
import type { StringKey } from '../../core/i18n/strings.js';
import { windowOf } from '../../core/page/connection.js';
import { endCardWords } from '../../core/table/table-words.js';
import type { Course } from './course.js';
import type { LessonPage } from './lesson-panel.js';
import './lesson-panel.js';
import type { Outcome } from './lesson-play.js';
import { answerWords, goalWords, howWords, titleWords } from './lesson-words.js';
import { LESSONS } from './lessons.js';

const QUIETLY = { preventScroll: true };

/** Draws the lesson's panel, and keeps the focus where the next key is wanted: on the cards, or on the way on. */
export class LessonView {
  readonly #core: Core;
  readonly #course: Course;
  readonly #panel = createRef<HTMLElement>();
  #drawn: Outcome = 'trying';

  constructor(core: Core, course: Course) {
    this.#core = core;
    this.#course = course;
    core.host.addController({ hostUpdated: () => this.#followOutcome() });
  }

  open(): void {
    const { host } = this.#core;
    // A player who pressed one of the page's own buttons wants to go on in the lesson.
    const takesFocus = !!host.shadowRoot?.activeElement || windowOf(host).navigator.userActivation.isActive;
    this.#course.open(() => this.#render());
    void this.#introduce({ takesFocus });
  }

  /** The focus moves first, since a screen reader would otherwise break off the lesson's words to name the column. */
  async #introduce({ takesFocus }: { takesFocus: boolean }): Promise<void> {
    const { host, announcer, language } = this.#core;
    this.#drawn = 'trying';
    await host.updateComplete;
    if (takesFocus) this.#focusCards();
    const { t } = language;
    const { lesson, position } = this.#course.current;
    announcer.say(`${titleWords(t, lesson)}. ${t(lesson.name)} ${goalWords(t, lesson)}`);
    announcer.say(`${endCardWords(t, position)} ${howWords(t, lesson)}`);
  }

  #goTo(at: number, { takesFocus }: { takesFocus: boolean }): void {
    this.#course.goTo(at);
    void this.#introduce({ takesFocus });
  }

  #followOutcome(): void {
    const { host, drawn } = this.#core;
    const { outcome } = this.#course.current;
    if (outcome === this.#drawn) return;
    this.#drawn = outcome;
    const focused = host.shadowRoot?.activeElement;
    if (!focused) return;
    if (outcome === 'trying') void host.updateComplete.then(() => this.#focusCards());
    // A pointer leaves no focus on the cards, and wants no ring on the button.
    else if (drawn.board.value?.contains(focused))
      void host.updateComplete.then(() => this.#panel.value?.focus(QUIETLY));
  }

  /** The ring waits for a key, since a beginner would take the ringed card for the one to move. */
  #focusCards(): void {
    const board = this.#core.drawn.board.value;
    board?.hideRing();
    board?.focus(QUIETLY);
  }

  #wayOn(): { label: StringKey; take(): void } | undefined {
    const course = this.#course;
    const { outcome } = course.current;
    if (outcome === 'trying') return undefined;
    if (outcome === 'missed') return { label: 'retry', take: () => course.undo() };
    const next = course.at + 1;
    if (next < LESSONS.length) return { label: 'lessonNext', take: () => this.#goTo(next, { takesFocus: true }) };
    return { label: this.#core.session.game?.underWay ? 'keepPlaying' : 'lessonsPlay', take: () => this.#finish() };
  }

  #finish(): void {
    this.#course.finish();
    this.#focusCards();
  }

  #render(): unknown {
    const { language, dialogs } = this.#core;
    const { t } = language;
    const { current, at, solved } = this.#course;
    const { lesson, outcome } = current;
    const page: LessonPage = {
      ...{ at, solved, outcome },
      title: titleWords(t, lesson),
      sentence: t(lesson.name),
      goal: goalWords(t, lesson),
      answer: answerWords(t, current) || howWords(t, lesson),
      wayOn: this.#wayOn(),
    };
    return html`<spider-lesson
      ${ref(this.#panel)}
      exportparts="button"
      ?inert=${!!dialogs.current}
      .page=${page}
      @go=${({ detail }: CustomEvent<number>) => this.#goTo(detail, { takesFocus: false })}
      @close=${() => this.#course.close()}
    ></spider-lesson>`;
  }
}

import { describeSteps, describeUndo } from '../../core/chrome/message/speech.js';
import type { Core } from '../../core/element/core.js';
import { dealCaption } from '../../core/i18n/names.js';
import type { Phrase } from '../../core/i18n/translator.js';
import type { Action } from '../../engine/types.js';
import type {} from '../../shared/sound-api.js';
import { LessonPlay } from './lesson-play.js';
import { answerWords } from './lesson-words.js';
import { LESSONS } from './lessons.js';

/** Takes the player through the lessons on a borrowed table, and remembers which they have solved. */
export class Course {
  readonly #core: Core;
  #current = new LessonPlay(LESSONS[0]);
  #giveBack?: () => void;

  constructor(core: Core) {
    this.#core = core;
  }

  get current(): LessonPlay {
    return this.#current;
  }

  get at(): number {
    return LESSONS.indexOf(this.#current.lesson);
  }

  /** For each lesson, whether the player has ever solved it. */
  get solved(): boolean[] {
    return LESSONS.map(({ name }) => this.#solvedNames.includes(name));
  }

  get #solvedNames(): unknown[] {
    return this.#core.profile.settings.lessonsSolved ?? [];
  }

  /** Opens the first lesson that is not solved yet, or the first of all. */
  open(panel: () => unknown): void {
    const { table, dialogs, session } = this.#core;
    const { game } = session;
    dialogs.close();
    this.goTo(Math.max(0, this.solved.indexOf(false)));
    this.#giveBack = table.lend({
      shown: () => this.#current.shown,
      panel,
      onAction: (action) => this.#play(action),
      onRefusal: (why) => this.#refuse(why),
      onUndo: () => this.undo(),
      onEnd: () => session.game === game && this.#tellOfReturn(),
    });
  }

  goTo(at: number): void {
    this.#current = new LessonPlay(LESSONS[at]);
    this.#core.host.requestUpdate();
  }

  undo(): void {
    const { language, features } = this.#core;
    const action = this.#current.undo();
    if (action) features.get('sound')?.play('undo');
    this.#tell(action && describeUndo(language.t, action));
  }

  close(): void {
    this.#giveBack?.();
  }

  /** Hands the player over to the game that was waiting, or to a new one if that is over. */
  finish(): void {
    const { session, commands, messages } = this.#core;
    this.close();
    if (session.game?.won && commands.isOffered('new')) commands.run('new');
    if (session.game?.begun === false) messages.show({ text: ['lessonsOver'], offers: [], isTip: true });
  }

  #play(action: Action): void {
    const { language, profile, features } = this.#core;
    const current = this.#current;
    if (current.shown.readOnly) return;
    const steps = current.play(action);
    features.get('sound')?.play(steps.length ? steps : 'refuse');
    if (current.outcome === 'solved' && !this.solved[this.at]) {
      profile.pick({ lessonsSolved: [...this.#solvedNames, current.lesson.name] });
    }
    this.#tell(describeSteps(language.t, steps));
  }

  #refuse(why: Phrase): void {
    this.#current.refuse(why);
    this.#tell();
  }

  #tellOfReturn(): void {
    const { session, announcer, language } = this.#core;
    if (session.game?.won === false) announcer.say(['resumed', { deal: dealCaption(language.t, session.game) }]);
  }

  /** Speaks what happened to the cards, and then the answer that the panel shows. */
  #tell(happened?: string): void {
    const { host, announcer, language } = this.#core;
    for (const words of [happened, answerWords(language.t, this.#current)]) if (words) announcer.say(words);
    host.requestUpdate();
  }
}

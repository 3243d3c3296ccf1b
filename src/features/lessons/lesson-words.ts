import { sequenceName } from '../../core/i18n/names.js';
import type { Translator } from '../../core/i18n/translator.js';
import { GOAL_WORDS } from './goals.js';
import type { LessonPlay } from './lesson-play.js';
import { LESSONS, type Lesson } from './lessons.js';

export const titleWords = (t: Translator, lesson: Lesson): string =>
  t('lessonNumber', { n: LESSONS.indexOf(lesson) + 1, total: LESSONS.length });

export const goalWords = (t: Translator, { goal, moves }: Lesson): string => t(GOAL_WORDS[goal], { n: moves });

/** Only the first lesson says how to move a card. */
export const howWords = (t: Translator, lesson: Lesson): string => (lesson === LESSONS[0] ? t('lessonHow') : '');

function helpWords(t: Translator, { help, position }: LessonPlay): string | undefined {
  if (!help) return undefined;
  if (help === 'deal') return t('lessonTryStock');
  const cards = sequenceName(t, position.columns[help.from].cards.slice(-help.count));
  return t('lessonTryMove', { cards, column: help.to + 1 });
}

/** What the lesson has to say of the player's last try, which may be nothing. */
export function answerWords(t: Translator, current: LessonPlay): string {
  if (current.outcome === 'solved') return t('lessonSolved');
  return [current.why && t(...current.why), helpWords(t, current)].filter(Boolean).join(' ');
}

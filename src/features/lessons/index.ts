import type { Core } from '../../core/element/core.js';
import type { Started } from '../../core/loading/feature-apis.js';
import { Course } from './course.js';
import { LessonView } from './lesson-view.js';

export { text } from './text.js';

export function start(core: Core): Started {
  const view = new LessonView(core, new Course(core));
  return { commands: { learn: () => view.open() } };
}

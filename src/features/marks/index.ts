import type { Core } from '../../core/element/core.js';
import type { Started } from '../../core/loading/feature-apis.js';
import { marksDialog } from './marks-dialog.js';
import { Marks } from './marks.js';

export { text } from './text.js';

export function start(core: Core): Started {
  const marks = new Marks(core);
  return { commands: { marks: () => core.dialogs.open(marksDialog(marks)) } };
}

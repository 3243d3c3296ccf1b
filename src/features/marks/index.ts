import '../../core/chrome/dialog/dialog-frame.js';
import type { Core } from '../../core/element/core.js';
import type { DialogApi } from '../../core/loading/feature-apis.js';
import { marksDialog } from './marks-dialog.js';
import { Marks } from './marks.js';

export { text } from './text.js';

export function start(core: Core): DialogApi {
  const marks = new Marks(core);
  return { open: () => core.dialogs.open(marksDialog(marks)) };
}

import { SpiderColumn } from './spider-column.js';
import { SpiderDialog } from './spider-dialog.js';
import { SpiderMessage } from './spider-message.js';
import { SpiderRuns } from './spider-runs.js';
import { SpiderSolitaire } from './spider-solitaire.js';
import { SpiderStock } from './spider-stock.js';
import { SpiderToolbar } from './spider-toolbar.js';

// The root comes last, so that its children are defined by the time that it upgrades.
const ELEMENTS = {
  'spider-column': SpiderColumn,
  'spider-stock': SpiderStock,
  'spider-runs': SpiderRuns,
  'spider-toolbar': SpiderToolbar,
  'spider-message': SpiderMessage,
  'spider-dialog': SpiderDialog,
  'spider-solitaire': SpiderSolitaire,
};

// The script may be loaded twice, or on a server.
if (typeof customElements !== 'undefined') {
  for (const [name, element] of Object.entries(ELEMENTS))
    if (!customElements.get(name)) customElements.define(name, element);
}

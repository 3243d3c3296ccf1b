import { html, nothing, type TemplateResult } from 'lit';
import type { App } from '../controllers/app.js';
import type { Panel } from '../controllers/dialogs.js';
import { Child } from './child.js';
import { iconButton } from './controls.js';
import { controlStyles } from './controls.styles.js';
import { confirmPanel } from './panels/confirm.js';
import { dealsPanel } from './panels/deals.js';
import { helpPanel } from './panels/help.js';
import { panelStyles } from './panels/panels.styles.js';
import { settingsPanel } from './panels/settings.js';
import { solverPanel } from './panels/solver.js';
import { statsPanel } from './panels/stats.js';
import { winPanel } from './panels/win.js';
import { dialogStyles } from './spider-dialog.styles.js';

const PANELS: Record<Panel, (app: App) => TemplateResult | undefined> = {
  confirmTitle: confirmPanel,
  deals: dealsPanel,
  solver: solverPanel,
  stats: statsPanel,
  settings: settingsPanel,
  help: helpPanel,
  won: winPanel,
};

/** The open dialog. It covers the table only: a modal one would lock the host's whole page. */
export class SpiderDialog extends Child {
  static override styles = [controlStyles, dialogStyles, panelStyles];

  protected override willUpdate(): void {
    if (!this.changed('panel', [this.app.dialogs.panel])) return;
    // Chromium holds on to a removed radio button that has a name, and so to its whole dialog.
    for (const input of this.renderRoot.querySelectorAll('input')) input.removeAttribute('name');
  }

  protected override render(): unknown {
    const { dialogs, t } = this.app;
    const { panel, draft } = dialogs;
    if (!panel) return nothing;
    // The second half of a double click lands here, and a win waits for its answer.
    const onBackdrop = (event: MouseEvent): unknown =>
      event.target === event.currentTarget && event.detail === 1 && panel !== 'won' && dialogs.close();
    const dialog = html`<div class="backdrop ${panel}" @click=${onBackdrop}>
      <dialog open part="dialog" tabindex="-1" aria-labelledby="title">
        <div class="head">
          <h2 id="title">${t(panel)}</h2>
          ${iconButton('close', t('close'), () => dialogs.close())}
        </div>
        <div class="body" tabindex=${panel === 'help' ? 0 : nothing}>${PANELS[panel](this.app)}</div>
        ${draft.remark ? html`<p class="remark" .textContent=${t(...draft.remark)}></p>` : nothing}
      </dialog>
    </div>`;
    // Each panel has a place of its own, so that none inherits another's elements, focus or scroll.
    return Object.keys(PANELS).map((name) => (name === panel ? dialog : nothing));
  }

  protected override updated(): void {
    const { dialogs, board } = this.app;
    if (dialogs.panel) this.style.setProperty('--_beat', `${board.motion.beat}ms`);
  }
}

import { css, html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Arrangement } from '../../table/layout/geometry.js';
import { buttonStyles } from '../../ui/buttons.styles.js';
import { define } from '../../ui/define.js';
import { GameElement } from '../../ui/game-element.js';
import { commandButtonStyles, renderCommandButtons, type ToolbarButton } from './command-buttons.js';

const actionBarStyles = css`
  :host {
    container-type: size;
  }

  .bar {
    display: flex;
    justify-content: center;
    height: 100%;
    padding: 2px;
  }

  .command {
    flex: 1 1 auto;
    max-width: 11em;
    padding: 0 0.15em;
  }

  .icon {
    font-size: 1.12em;
  }

  :host([arrangement='sideways']) .bar {
    flex-wrap: wrap;
  }

  :host([arrangement='sideways']) .command {
    flex-basis: 50%;
  }

  /* New game is in the menu too. */
  @container (max-width: 25.7em) {
    .start:nth-last-of-type(n + 5) {
      display: none;
    }
  }

  /* A message with many offers takes this place, and no button is left half covered. */
  @container (max-height: 3.36em) {
    .bar {
      display: none;
    }
  }

  @container (max-height: 6.5em) {
    :host([arrangement='sideways']) .bar {
      display: none;
    }
  }
`;

/** The frequent actions, where a thumb reaches them on a phone. */
export class SpiderActionBar extends GameElement<{ command: string }> {
  static override styles = [buttonStyles, commandButtonStyles, actionBarStyles];

  @property({ attribute: false }) buttons: ToolbarButton[] = [];
  @property({ reflect: true }) arrangement: Arrangement = 'upright';

  protected override render(): TemplateResult {
    const press = (command: string): void => this.fire('command', command);
    return html`<div class="bar">${renderCommandButtons(this.t, this.buttons, press)}</div>`;
  }
}

define('spider-action-bar', SpiderActionBar);

import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { button } from '../ui/buttons.js';
import { buttonStyles } from '../ui/buttons.styles.js';
import { define } from '../ui/define.js';
import { GameElement } from '../ui/game-element.js';
import { icon } from '../ui/icons.js';

const PAUSE_ICON = 'M12 2a10 10 0 0 0 0 20 10 10 0 0 0 0-20M9.5 8.5v7m5-7v7';

const pauseCoverStyles = css`
  :host {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.7em;
  }

  .icon {
    font-size: 3em;
    stroke-width: 1.2;
  }

  p {
    margin: 0 0 0.3em;
    font-size: 1.5em;
    font-weight: 600;
  }

  button {
    min-width: 9em;
    min-height: 3.2em;
  }
`;

/** What shows in place of the cards while the game is paused. */
export class SpiderPauseCover extends GameElement<{ resume: undefined }> {
  static override styles = [buttonStyles, pauseCoverStyles];

  /** Only a pause that the player asked for is theirs to end. */
  @property({ attribute: false }) resumable = false;

  protected override render(): TemplateResult {
    return html`${icon(PAUSE_ICON)}
      <p .textContent=${this.t('paused')}></p>
      ${this.resumable ? button(this.t('resume'), () => this.fire('resume'), { primary: true }) : nothing}`;
  }
}

define('spider-pause-cover', SpiderPauseCover);

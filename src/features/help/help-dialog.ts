import { css, html, nothing, type TemplateResult } from 'lit';
import type { StringKey } from '../../core/i18n/strings.js';
import type { Translator } from '../../core/i18n/translator.js';
import type { Dialog } from '../../core/chrome/dialog/dialog-controller.js';
import type { Core } from '../../core/element/core.js';
import { button } from '../../core/ui/buttons.js';
import { RULE_PICTURES } from './help-pictures.js';
import { sampleCards } from '../../shared/dialog-parts/sample-cards.js';

const styles = css`
  .help-lessons {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em 0.8em;
    padding: 0.6em 0.8em;
    border-radius: 0.7em;
    background: var(--_tint);
  }

  .help-lessons span {
    flex: 1 1 10em;
  }

  .help-list {
    padding-inline-start: 1.2em;
  }

  .help-list li {
    margin-top: 0.3em;
  }

  .help-rules {
    display: grid;
    gap: 0.6em;
    padding: 0.6em 0;
  }

  .help-rules li {
    display: flex;
    align-items: center;
    gap: 0.8em;
    overflow-wrap: anywhere;
  }

  /* A touch screen is taken to have no keyboard until a key is used. */
  @media (pointer: coarse) {
    [data-topic='keys'] {
      display: var(--_keys-display, none);
    }
  }
`;

function section(t: Translator, title: StringKey, list: StringKey): TemplateResult {
  const items = t(list).split('\n');
  return html`<div data-topic=${list}>
    <h3 .textContent=${t(title)}></h3>
    <ul class="help-list">
      ${items.map((item) => html`<li .textContent=${item}></li>`)}
    </ul>
  </div>`;
}

function rules(t: Translator): TemplateResult {
  const lines = t('rules').split('\n');
  // The pictures would not match a list of the host's own that has other lines.
  if (lines.length !== RULE_PICTURES.length) return section(t, 'rulesTitle', 'rules');
  return html`<div>
    <h3 .textContent=${t('rulesTitle')}></h3>
    <ul class="help-rules">
      ${lines.map((line, at) => html`<li>${sampleCards(RULE_PICTURES[at])}<span .textContent=${line}></span></li>`)}
    </ul>
  </div>`;
}

const lessonsOffer = (t: Translator, learn: () => void): TemplateResult =>
  html`<div class="help-lessons">
    <span .textContent=${t('learnOffer')}></span>${button(t('learn'), learn, { primary: true })}
  </div>`;

export const helpDialog = ({ isScored, commands }: Pick<Core, 'isScored' | 'commands'>): Dialog => ({
  title: 'help',
  styles: [styles],
  render: (t) => html`
    ${commands.isOffered('learn') ? lessonsOffer(t, () => commands.run('learn')) : nothing} ${rules(t)}
    <div class="halves">
      ${section(t, 'habitsTitle', 'habits')} ${section(t, 'mistakesTitle', 'mistakes')}
      ${isScored() ? section(t, 'score', 'scoring') : nothing} ${section(t, 'keysTitle', 'keys')}
    </div>
  `,
});

import { css, html, nothing, type TemplateResult } from 'lit';
import type { StringKey } from '../../i18n/strings.js';
import type { Translator } from '../../i18n/translator.js';
import type { Dialog } from '../dialog/dialog-controller.js';

const styles = css`
  ul {
    padding-inline-start: 1.2em;
  }

  li {
    margin-top: 0.3em;
  }
`;

function section(t: Translator, title: StringKey, list: StringKey): TemplateResult {
  const items = t(list).split('\n');
  return html`<div>
    <h3 .textContent=${t(title)}></h3>
    <ul>
      ${items.map((item) => html`<li .textContent=${item}></li>`)}
    </ul>
  </div>`;
}

export const helpDialog = ({ isScored }: { isScored(): boolean }): Dialog => ({
  title: 'help',
  styles,
  isTextOnly: true,
  render: (t) => html`
    ${section(t, 'rulesTitle', 'rules')}
    <div class="halves">
      ${section(t, 'habitsTitle', 'habits')} ${section(t, 'mistakesTitle', 'mistakes')}
      ${section(t, 'keysTitle', 'keys')} ${isScored() ? section(t, 'score', 'scoring') : nothing}
    </div>
  `,
});

import { html, nothing, type TemplateResult } from 'lit';
import type { App } from '../../controllers/app.js';
import type { StringKey } from '../../view/strings.js';

export function helpPanel({ t, scored }: App): TemplateResult {
  const section = (title: StringKey, items: StringKey): TemplateResult =>
    html`<div>
      <h3>${t(title)}</h3>
      <ul>
        ${t(items)
          .split('\n')
          .map((item) => html`<li>${item}</li>`)}
      </ul>
    </div>`;
  return html`${section('rulesTitle', 'rules')}
    <div class="halves">
      ${section('habitsTitle', 'habits')} ${section('mistakesTitle', 'mistakes')} ${section('keysTitle', 'keys')}
      ${scored ? section('score', 'scoring') : nothing}
    </div>`;
}

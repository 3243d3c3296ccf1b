import { html, nothing, type TemplateResult } from 'lit';
import type { StringKey } from '../../../../core/i18n/strings.js';
import type { Translator } from '../../../../core/i18n/translator.js';
import { button } from '../../../../core/ui/buttons.js';
import { icon } from '../../../../core/ui/icons.js';
import type { OpenReview } from '../open-review.js';
import { NEXT_ICON, placeName, type Page, type PageActions } from './page.js';

/** The page on which the player chooses help that would cost a win something. Until then, the coach has looked at nothing. */
export function startPage(t: Translator, review: OpenReview, actions: PageActions): Page {
  const { showAnalysis, askSolver, question, asksSolver, finish } = actions;
  const row = (label: StringKey, note: StringKey | false, press: () => void): TemplateResult =>
    html`<button type="button" part="button" class="row" @click=${press}>
      <span class="words">
        <b .textContent=${t(label)}></b> ${note ? html`<small .textContent=${t(note)}></small>` : nothing}
      </span>
      ${icon(NEXT_ICON)}
    </button>`;
  return {
    name: 'start',
    title: t('coach'),
    subtitle: placeName(t, review),
    body: [
      showAnalysis ? row('startReview', review.costsStar && 'starNote', showAnalysis) : nothing,
      asksSolver || review.moves ? row(question, review.costsRecord && 'peekNote', askSolver) : nothing,
      // The finish comes last, so that no button moves when its search ends.
      finish ? button(t('finish'), finish, { primary: true }) : nothing,
    ],
    footer: nothing,
  };
}

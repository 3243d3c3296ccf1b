import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Dialog } from '../../core/chrome/dialog/dialog-controller.js';
import type { Translator } from '../../core/i18n/translator.js';
import { iconButton } from '../../core/ui/buttons.js';
import { BIN_ICON } from '../../core/ui/icons.js';
import type { Position } from '../../engine/types.js';
import { titleOf, type ListedMark, type Marks } from './marks.js';

/** A picture is high enough for at least this many cards. */
const PICTURE_CARDS = 14;

const styles = css`
  dialog:has(.marks) {
    width: 26em;
  }

  .marks ul {
    padding: 0;
  }

  .marks li {
    display: flex;
    align-items: center;
    gap: 0.2em;
  }

  .marks button.mark {
    flex: 1;
    justify-content: start;
    gap: 0.8em;
    min-width: 0;
    height: auto;
    padding: 0.4em 0.7em;
    text-align: start;
    white-space: normal;
  }

  .mark[aria-current] {
    box-shadow: inset 0 0 0 2px var(--_accent);
  }

  .mark small {
    display: block;
    font-weight: 400;
  }

  .mark svg {
    flex: none;
    width: 3.4em;
    height: 2.4em;
    fill: currentColor;
  }
`;

/** Each column is a bar, which is faint where its cards are face down. */
function renderPicture({ columns }: Position): TemplateResult {
  const height = Math.max(PICTURE_CARDS, ...columns.map(({ cards }) => cards.length));
  const bars = columns.map(
    ({ cards, down }, at) =>
      svg`<path d="M${at} 0h.7v${down}h-.7" opacity=".3"></path><path d="M${at} ${down}h.7V${cards.length}h-.7"></path>`,
  );
  return html`<svg viewBox="0 0 ${columns.length} ${height}" preserveAspectRatio="none" aria-hidden="true">
    ${bars}
  </svg>`;
}

function renderMark(t: Translator, marks: Marks, mark: ListedMark): TemplateResult {
  const { position, actions, isHere } = mark;
  const title = t(...titleOf(mark));
  const faceDown = position.columns.reduce((sum, { down }) => sum + down, 0);
  const notes = [t('movesMade', { n: actions.length }), t('faceDown', { n: faceDown })];
  return html`<li>
    <button
      type="button"
      part="button"
      class="mark"
      aria-current=${isHere ? 'true' : nothing}
      @click=${() => marks.goTo(mark)}
    >
      ${renderPicture(position)}
      <span>
        <span .textContent=${isHere ? `${title} \u00b7 ${t('youAreHere')}` : title}></span>
        <small .textContent=${notes.join(' \u00b7 ')}></small>
      </span>
    </button>
    ${iconButton(BIN_ICON, t('removeMark', { mark: title }), () => marks.remove(mark))}
  </li>`;
}

function renderAdd(t: Translator, marks: Marks): unknown {
  if (marks.all.some(({ name, isHere }) => name && isHere)) return nothing;
  if (!marks.freeName) return html`<p .textContent=${t('marksFull')}></p>`;
  return html`<button
    type="button"
    part="button"
    class="primary"
    data-first
    .textContent=${t('markHere')}
    @click=${() => marks.add()}
  ></button>`;
}

export const marksDialog = (marks: Marks): Dialog => ({
  title: 'marks',
  styles: [styles],
  onOpen: () => marks.refresh(),
  render: (t) =>
    html`<div class="stack marks">
      ${renderAdd(t, marks)}
      ${
        marks.all.length
          ? html`<ul class="stack">
              ${marks.all.map((mark) => keyed(mark.key, renderMark(t, marks, mark)))}
            </ul>`
          : html`<p .textContent=${t('marksIntro')}></p>`
      }
    </div>`,
});

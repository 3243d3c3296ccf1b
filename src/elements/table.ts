import { html, nothing, type TemplateResult } from 'lit';
import type { App } from '../controllers/app.js';
import { remembered } from '../engine/remembered.js';
import { totals } from '../game/stats.js';
import { dealName } from '../view/translator.js';

const CARD_PARTS = 'card,face-down,index';

/** Adding up is kept off the path of a move, however many games there have been. */
const totalsOf = remembered(totals);

function footnotes(app: App): TemplateResult {
  const { t, game, profile } = app;
  const { won, bestScore } = totalsOf(profile.ledger.results);
  const join = (...notes: unknown[]): string => notes.filter(Boolean).join(' · ');
  const suits = game?.origin.suits;
  const deal =
    game &&
    join(
      dealName(t, game.origin.seed),
      game.day,
      suits && t('suitCount', { n: suits }),
      game.assisted && t('assisted'),
    );
  const record =
    won && app.allows('stats') && join(t('winCount', { n: won }), app.scored && t('best', { n: bestScore }));
  return html`<div class="foot">
    <span .textContent=${deal ?? ''}></span><span .textContent=${record || ''}></span>
  </div>`;
}

/** A press gives the game the focus without leaving it on a button, so that Space still deals. */
function onPress({ focus, dialogs, notices }: App, event: Event): void {
  const path = event.composedPath() as Element[];
  const within = (selector: string): boolean => path.some((node) => node.matches?.(selector));
  // These keep the browser's own handling: text to select, and the host's controls.
  if (within('dialog,[part=message],[slot=score]')) return;
  if (event.type === 'mousedown') event.preventDefault();
  focus.toTable();
  if (!within('spider-toolbar')) dialogs.showMenu(false);
  if (within('spider-column') && !notices.current?.offers && !notices.current?.pinned) notices.close();
}

/** The root's shadow DOM. */
export function tableTemplate(app: App): TemplateResult {
  const { t, host, settings, pointer, hand, dialogs, board } = app;
  const ownScore = [...host.children].some(({ slot }) => slot === 'score');
  const press = (event: Event): void => onPress(app, event);
  // A screen reader clicks without a pointer.
  const click = (event: MouseEvent): void => {
    const spot = event.detail || (event as PointerEvent).pointerType ? undefined : hand.spotOf(event);
    if (spot) hand.tap(spot);
  };
  const leave = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (!(currentTarget as Node).contains(relatedTarget as Node)) dialogs.showMenu(false);
  };
  return html`<div class="sizer"></div>
    <div class="frame" @click=${pointer.click}>
      <div
        class="game ${settings.theme} ${settings.dimming ? 'dimming' : ''} ${settings.fourColours ? 'four-colours' : ''}"
        role="group"
        aria-label=${t('title')}
        lang=${t.lang}
        tabindex="-1"
        @pointerdown=${press}
        @mousedown=${press}
        @click=${{ handleEvent: pointer.click, capture: true }}
        @focusout=${leave}
      >
        <spider-toolbar
          part="toolbar"
          exportparts="button"
          ?hidden=${host.controls === 'none' && !ownScore}
          .ownScore=${ownScore}
        >
          <slot name="score" @slotchange=${() => host.requestUpdate()}></slot>
        </spider-toolbar>
        <div class="stage" @focusin=${() => dialogs.showMenu(false)}>
          <div
            part="board"
            ?inert=${!!dialogs.panel}
            @pointerdown=${pointer.press}
            @pointermove=${pointer.hover}
            @pointerleave=${pointer.hover}
            @click=${click}
          >
            ${
              board.scene?.offsets.map(
                (_, index) =>
                  html`<spider-column part="column" exportparts=${CARD_PARTS} .index=${index}></spider-column>`,
              ) ?? nothing
            }
            <spider-stock part="stock" exportparts=${CARD_PARTS}></spider-stock>
            <spider-runs part="runs" exportparts=${CARD_PARTS}></spider-runs>
            <div class="ghosts"></div>
          </div>
          <spider-message exportparts="message,button"></spider-message>
          <spider-dialog exportparts="dialog,button"></spider-dialog>
        </div>
        ${footnotes(app)}
        <div class="probe"></div>
        <div class="speech" role="status" aria-live="polite" .textContent=${app.notices.speech}></div>
      </div>
    </div>`;
}

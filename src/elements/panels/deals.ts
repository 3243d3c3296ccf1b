import { html, nothing, type TemplateResult } from 'lit';
import type { App } from '../../controllers/app.js';
import { SUIT_COUNTS, VARIANTS } from '../../engine/variants.js';
import { readSeed } from '../../game/new-game.js';
import { button, choices, textForm } from '../controls.js';
import { calendar } from './calendar.js';

function isSeed(text: string): boolean {
  try {
    return readSeed(text) !== null;
  } catch {
    return false;
  }
}

export function dealsPanel(app: App): TemplateResult {
  const { t, dialogs, commands, host } = app;
  const { variant, suits } = { ...app.dealer.rules, ...dialogs.draft };
  const deal = (seed?: string | number | null): void => commands.newGame({ variant, suits, seed: seed ?? undefined });
  const dealTyped = (text: string): void => (isSeed(text) ? deal(text) : dialogs.edit({ remark: ['badSeed'] }));
  return html`<div class="halves">
    <div class="stack">
      ${choices(t('variant'), VARIANTS, variant, t, (picked) => dialogs.edit({ variant: picked }))}
      ${
        app.allows('suits')
          ? choices(
              t('suits'),
              SUIT_COUNTS,
              suits,
              (n) => t('suitCount', { n }),
              (picked) => dialogs.edit({ suits: picked }),
            )
          : nothing
      }
      <div class="row">
        ${button(t('randomDeal'), () => deal())} ${button(t('dailyDeal'), () => deal('daily'))}
        ${host.seed === null ? nothing : button(t('hostDeal'), () => deal(host.seed))}
      </div>
      ${textForm(t('typedDeal'), '', t('play'), dealTyped)}
    </div>
    ${calendar(app)}
  </div>`;
}

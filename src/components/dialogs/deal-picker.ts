import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { NewGameOptions } from '../../deals/new-game.js';
import { readSeed } from '../../deals/seeds.js';
import type { Suits, Variant } from '../../engine/types.js';
import { SUIT_COUNTS, VARIANTS, type Rules } from '../../engine/variants.js';
import { button } from '../buttons.js';
import { define } from '../define.js';
import { choices, textEntry } from '../dialog/inputs.js';
import { LightElement } from '../game-element.js';

function isSeed(text: string): boolean {
  try {
    return readSeed(text) !== null;
  } catch {
    return false;
  }
}

/** Lets the player pick a variant, a suit count and a deal. */
export class SpiderDealPicker extends LightElement<{ 'deal-pick': NewGameOptions; 'bad-seed': undefined }> {
  /** The four variants go two by two. */
  static override styles = css`
    .variants label {
      flex-basis: 40%;
    }
  `;

  /** What is picked until the player picks otherwise. */
  @property({ attribute: false }) rules: Rules = { variant: 'spider', suits: 1 };
  @property({ attribute: false }) offersSuits = true;
  /** The page's own deal, if it has one. */
  @property({ attribute: false }) hostSeed: string | number | null = null;

  @state() private variant?: Variant;
  @state() private suits?: Suits;

  protected override render(): TemplateResult {
    const { t, hostSeed, variant = this.rules.variant, suits = this.rules.suits } = this;
    const deal = (seed?: string | number): void => this.fire('deal-pick', { variant, suits, seed });
    const submit = (text: string): void => (isSeed(text) ? deal(text) : this.fire('bad-seed'));
    const variantChoices = choices<Variant>({
      label: t('variant'),
      values: VARIANTS,
      current: variant,
      nameOf: t,
      pick: (picked) => (this.variant = picked),
    });
    const suitChoices = choices({
      label: t('suits'),
      values: SUIT_COUNTS,
      current: suits,
      nameOf: (n) => t('suitCount', { n }),
      pick: (picked) => (this.suits = picked),
    });
    return html`<div class="stack">
      <div class="variants">${variantChoices}</div>
      ${this.offersSuits ? suitChoices : nothing}
      <div class="row">
        ${button(t('randomDeal'), () => deal())} ${button(t('dailyDeal'), () => deal('daily'))}
        ${hostSeed === null ? nothing : button(t('hostDeal'), () => deal(hostSeed))}
      </div>
      ${textEntry({ label: t('typedDeal'), action: t('play'), submit })}
    </div>`;
  }
}

define('spider-solitaire-deal-picker', SpiderDealPicker);

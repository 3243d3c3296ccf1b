import { html, type TemplateResult } from 'lit';
import { CHOICES, COLOURS, CONTROLS, PALETTES, SHAPES, SWITCHES, TEXTS, type Setup } from './fields.js';
import { checkbox, choiceInput, styleInput, textInput } from './inputs.js';

const NO_COLOURS: Setup['styles'] = Object.fromEntries(Object.keys(COLOURS).map((name) => [name, '']));

const group = (title: string, content: unknown, open = false): TemplateResult =>
  html`<details ?open=${open}>
    <summary>${title}</summary>
    <div class="fields">${content}</div>
  </details>`;

/** The form for a setup. Each edit hands a new setup to `change`. */
export function optionsForm(setup: Setup, change: (setup: Setup) => void, reset: () => void): TemplateResult {
  const { attributes, styles } = setup;
  const textOf = (name: string): string => String(attributes[name] ?? '');
  const setter = (name: string) => (value: string | boolean) =>
    change({ styles, attributes: { ...attributes, [name]: value } });
  const restyle = (changed: Setup['styles']): void => change({ attributes, styles: { ...styles, ...changed } });

  const attributeInput = (name: string): TemplateResult => {
    if (name in CHOICES) return choiceInput(name, textOf(name), setter(name));
    if (name in TEXTS) return textInput(name, textOf(name), setter(name));
    return checkbox(name, !!attributes[name], setter(name));
  };

  const propertyInput = (name: string): TemplateResult =>
    styleInput(name, styles[name] ?? '', (value) => restyle({ [name]: value }));

  const shown = CONTROLS.filter((control) => !attributes.controls || textOf('controls').split(' ').includes(control));
  const controlInput = (control: (typeof CONTROLS)[number]): TemplateResult =>
    checkbox(control, shown.includes(control), (checked) => {
      const picked = CONTROLS.filter((other) => (other === control ? checked : shown.includes(other)));
      setter('controls')(picked.length === CONTROLS.length ? '' : picked.join(' ') || 'none');
    });

  const paletteButton = ([name, colours]: [string, Setup['styles']]): TemplateResult =>
    html`<button type="button" @click=${() => restyle({ ...NO_COLOURS, ...colours })}>${name}</button>`;
  const palettes = html`<div class="palettes" role="group" aria-label="Palettes">
    ${Object.entries({ ...PALETTES, None: {} }).map(paletteButton)}
  </div>`;

  const checks = (inputs: TemplateResult[]): TemplateResult => html`<div class="checks">${inputs}</div>`;
  const game = ['suits', 'variant', 'seed', 'difficulty', 'timezone', 'scoring', 'theme', 'lang'].map(attributeInput);
  return html`${group('Game', [game, checks(SWITCHES.map(attributeInput))], true)}
    ${group('Colours', [palettes, Object.keys(COLOURS).map(propertyInput)], true)}
    ${group('Size, art, type and motion', [attributeInput('deck'), Object.keys(SHAPES).map(propertyInput)])}
    ${group('Controls', checks(CONTROLS.map(controlInput)))}
    ${group('Saving and leaderboard', ['storage', 'player', 'leaderboard'].map(attributeInput))}
    <button type="button" class="reset" @click=${reset}>Reset everything</button>`;
}

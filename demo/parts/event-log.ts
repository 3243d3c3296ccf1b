import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Action, SpiderEventDetail, SpiderEventName } from '../../src/index.js';
import { PagePart } from './page-part.js';

const KEPT = 60;

const actionText = (action: Action): string =>
  action === 'deal' ? 'deal' : `from ${action?.from} to ${action?.to}, count ${action?.count}`;

const SUMMARIES: { [Name in SpiderEventName]: (detail: SpiderEventDetail<Name>) => string } = {
  'spider-start': ({ state, resumed }) => `seed ${state.seed}${resumed ? ', resumed' : ''}`,
  'spider-move': ({ action, redo }) => `${actionText(action)}${redo ? ', redo' : ''}`,
  'spider-run': ({ suit, column }) => `suit ${suit}, column ${column}`,
  'spider-win': ({ state }) => `score ${state.score}`,
  'spider-lose': () => 'nothing legal is left',
  'spider-undo': ({ action }) => actionText(action),
  'spider-refuse': ({ reason }) => reason,
  'spider-change': ({ state }) => `moves ${state.moves}, score ${state.score}`,
  'spider-abandon': ({ record }) => `actions ${record.actions.length}`,
  'spider-stuck': () => 'no useful move is left',
  'spider-command': ({ command }) => command,
  'spider-share': ({ text }) => text,
};

/** One event. Its JSON is written only if it is opened. */
function entry<Name extends SpiderEventName>(name: Name, detail: SpiderEventDetail<Name>): HTMLElement {
  const make = (tag: string, ...children: (Node | string)[]): HTMLElement => {
    const element = document.createElement(tag);
    element.append(...children);
    return element;
  };
  const json = make('pre');
  const details = make('details', make('summary', make('b', name), ' ', make('span', SUMMARIES[name](detail))), json);
  details.dataset.event = name;
  details.addEventListener('toggle', () => (json.textContent = JSON.stringify(detail, null, 2)), { once: true });
  return make('li', details);
}

/** The events of the page's games as they fire, newest first. */
@customElement('event-log')
export class EventLog extends PagePart {
  readonly #list = document.createElement('ol');

  readonly #add = (event: Event): void => {
    this.#list.prepend(entry(event.type as SpiderEventName, (event as CustomEvent).detail));
    this.#list.children[KEPT]?.remove();
  };

  override connectedCallback(): void {
    super.connectedCallback();
    for (const name of Object.keys(SUMMARIES)) document.addEventListener(name, this.#add);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const name of Object.keys(SUMMARIES)) document.removeEventListener(name, this.#add);
  }

  protected override render(): TemplateResult {
    return html`<div class="caption">
        <h2>Events</h2>
        <button type="button" @click=${() => this.#list.replaceChildren()}>Clear</button>
      </div>
      <div class="entries">
        ${this.#list}
        <p>Play, and the events appear here as they fire. Open one to see its <code>detail</code>.</p>
      </div>`;
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { clockText } from '../../src/core/i18n/clock-text.js';
import { actsOn, type Act } from './acts.js';
import { isWin, messageOf, type Api, type Row } from './api.js';
import { PageElement } from './element.js';
import { renderName } from './list.js';
import './replay.js';
import { dealOf, figure, FLAGS } from './words.js';

/** The second half of a double press comes sooner than this, so it finds Yes switched off. */
const READING_MS = 700;

function factsOf(row: Row): [name: string, value: string][] {
  const account: [string, string] = ['Account', row.sub ?? 'Guest'];
  if (!isWin(row)) return [['Score', figure(row.score)], ['Days', figure(row.days)], account];
  return [
    ['Score', figure(row.score)],
    ['Time', clockText(row.seconds)],
    ['Undos', String(row.undos ?? 'Not known')],
    ['Hints', String(row.hints ?? 'Not known')],
    account,
    ['Arrived', new Date(row.date).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })],
  ];
}

/** One win or player, and what can be done about them. It fires `done` as it closes, with the news of any change. */
@customElement('admin-details')
export class AdminDetails extends PageElement {
  @property({ attribute: false }) api!: Api;
  @property({ attribute: false }) row!: Row;

  @state() private asked?: Act;
  @state() private hasRead = false;
  @state() private isBusy = false;
  @state() private problem = '';

  @query('.details') private readonly dialog!: HTMLDialogElement;
  @query('.question') private readonly question!: HTMLDialogElement;
  @query('.rename input') private readonly nameBox!: HTMLInputElement;

  #news?: string;
  #reading?: ReturnType<typeof setTimeout>;

  protected override firstUpdated(): void {
    this.dialog.showModal();
  }

  protected override render(): TemplateResult {
    const { row, isBusy } = this;
    const fact = ([name, value]: [string, string]): TemplateResult =>
      html`<div>
        <dt>${name}</dt>
        <dd>${value}</dd>
      </div>`;
    const offer = (act: Act): TemplateResult =>
      html`<button ?disabled=${isBusy} @click=${() => this.#ask(act)}>${act.label}</button>`;
    return html`<dialog
        class="card details"
        aria-labelledby="who"
        @cancel=${this.#stayIfBusy}
        @close=${() => this.fire('done', this.#news)}
      >
        <div class="head">
          <div>
            <h2 id="who">${renderName(row)}</h2>
            ${isWin(row) ? html`<p class="quiet">${dealOf(row)}${row.repeat ? ' · Played before' : ''}</p>` : nothing}
          </div>
          <button autofocus ?disabled=${isBusy} @click=${() => this.dialog.close()}>Close</button>
        </div>
        ${isWin(row) ? html`<admin-replay .api=${this.api} .win=${row.id}></admin-replay>` : nothing}
        <div class="side">
          ${row.flags.map((flag) => html`<p><span class="chip flag">${FLAGS[flag].label}</span> ${FLAGS[flag].meaning}</p>`)}
          ${row.banned ? html`<p><span class="chip ban">Banned</span> This player is in no public table.</p>` : nothing}
          <dl>${factsOf(row).map(fact)}</dl>
          <form class="rename" @submit=${this.#rename}>
            <label
              >Name in public
              <input dir="auto" autocomplete="off" placeholder="Empty for the player’s own" value=${row.shownName}
            /></label>
            <button ?disabled=${isBusy}>Rename</button>
          </form>
          <div class="acts">${actsOn(row).map(offer)}</div>
          <p class="quiet" role="status">${isBusy ? 'Working…' : ''}</p>
          <p class="problem" role="alert">${this.problem}</p>
        </div>
      </dialog>
      <dialog class="card question" role="alertdialog" aria-labelledby="question" aria-describedby="consequence">
        ${this.asked ? this.#renderQuestion(this.asked) : nothing}
      </dialog>`;
  }

  #renderQuestion({ question, consequence, yes, run, news }: Act): TemplateResult {
    const confirm = (): void => {
      this.question.close();
      void this.#carryOut(run(this.api), news);
    };
    return html`<h2 id="question">${question}</h2>
      <p><b>${renderName(this.row)}</b></p>
      <p id="consequence">${consequence}</p>
      <div class="acts">
        <button autofocus @click=${() => this.question.close()}>Cancel</button>
        <button class="danger" ?disabled=${!this.hasRead} @click=${confirm}>${yes}</button>
      </div>`;
  }

  async #ask(act: Act): Promise<void> {
    [this.asked, this.hasRead] = [act, false];
    clearTimeout(this.#reading);
    this.#reading = setTimeout(() => (this.hasRead = true), READING_MS);
    await this.updateComplete;
    this.question.showModal();
  }

  #rename(event: Event): void {
    event.preventDefault();
    const name = this.nameBox.value.trim() || null;
    const news = name ? 'The player is renamed.' : 'The player has their own name again.';
    void this.#carryOut(this.api.change(this.row.player, { name }), news);
  }

  async #carryOut(request: Promise<unknown>, news: string): Promise<void> {
    [this.isBusy, this.problem] = [true, ''];
    try {
      await request;
      this.#news = news;
      this.dialog.close();
    } catch (error) {
      [this.isBusy, this.problem] = [false, messageOf(error)];
      await this.updateComplete;
      this.querySelector('.problem')?.scrollIntoView({ block: 'nearest' });
    }
  }

  #stayIfBusy(event: Event): void {
    if (this.isBusy) event.preventDefault();
  }
}

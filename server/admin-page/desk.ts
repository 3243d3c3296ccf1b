import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { daysOf } from '../../src/standings-element/periods.js';
import { messageOf, type Api, type Row } from './api.js';
import './details.js';
import { PageElement } from './element.js';
import { renderFilters } from './filters.js';
import { keyOf, renderRows } from './list.js';
import { fileNameOf, queryOf, viewInAddress, type View } from './view.js';
import { datesOf } from './words.js';

const PAGE = 100;

/** The filters, and the wins or totals that fit them. */
@customElement('admin-desk')
export class AdminDesk extends PageElement {
  @property({ attribute: false }) api!: Api;
  @property({ attribute: false }) boards: string[] = [];

  @state() private view!: View;
  @state() private rows?: Row[];
  @state() private hasMore = false;
  @state() private opened?: Row;
  @state() private news = '';
  @state() private problem = '';

  @query('.list') private readonly list!: HTMLElement;

  #offset = 0;
  #loads = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('popstate', this.#followAddress);
    this.#followAddress();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('popstate', this.#followAddress);
  }

  protected override render(): TemplateResult {
    const { view, opened } = this;
    const days = daysOf(view.period, view.day);
    const tab = (list: View['list'], name: string): TemplateResult =>
      html`<button aria-pressed=${view.list === list} @click=${() => this.#change({ list })}>${name}</button>`;
    return html`${renderFilters(view, this.boards, (change) => this.#change(change))}
      <section class="card list" tabindex="-1" aria-labelledby="dates">
        <div class="bar">
          <div class="tabs">${tab('wins', 'Wins')} ${tab('standings', 'Standings')}</div>
          <h2 id="dates">${days ? datesOf(days) : 'All time'}</h2>
          <button @click=${this.#refresh}>Refresh</button>
          <button @click=${this.#export}>Export standings</button>
        </div>
        <p class="news" role="status">${this.news}</p>
        <p class="problem" role="alert">${this.problem}</p>
        ${this.#renderList()}
      </section>
      ${
        opened
          ? html`<admin-details .api=${this.api} .row=${opened} @done=${this.#afterDetails}></admin-details>`
          : nothing
      }`;
  }

  #renderList(): unknown {
    const { rows, view } = this;
    if (!rows) return this.problem ? nothing : html`<p class="empty">Loading…</p>`;
    const addsUpDeals = view.list === 'standings' && !(view.variant && view.suits && view.difficulty);
    const turn = (name: string, by: number): TemplateResult =>
      html`<button @click=${() => this.#turnPage(by)}>${name}</button>`;
    return html`${
        addsUpDeals
          ? html`<p class="quiet">To match your site’s table, choose its game, suits and difficulty above.</p>`
          : nothing
      }
      ${rows.length ? renderRows(rows, (row) => (this.opened = row)) : html`<p class="empty">No wins here.</p>`}
      <div class="pages">
        ${this.#offset ? turn('Previous', -PAGE) : nothing}${this.hasMore ? turn('Next', PAGE) : nothing}
      </div>`;
  }

  readonly #followAddress = (): void => {
    this.view = viewInAddress(this.boards[0] ?? '');
    [this.rows, this.opened, this.news, this.#offset] = [undefined, undefined, '', 0];
    void this.#load();
  };

  #change(change: Partial<View>): void {
    history.pushState(null, '', `?${new URLSearchParams({ ...this.view, ...change })}`);
    this.#followAddress();
  }

  async #turnPage(by: number): Promise<void> {
    this.#offset += by;
    this.rows = undefined;
    await this.#load();
    this.list.focus();
  }

  async #refresh(): Promise<void> {
    this.news = '';
    await this.#load();
    this.boards = await this.api.boards().catch(() => this.boards);
  }

  /** One row more than a page is asked for, to learn whether there is another page. */
  async #load(): Promise<void> {
    const load = ++this.#loads;
    const query = queryOf(this.view);
    query.set('limit', String(PAGE + 1));
    query.set('offset', String(this.#offset));
    this.problem = '';
    try {
      const rows = await this.api.rows(query);
      if (load === this.#loads) [this.rows, this.hasMore] = [rows.slice(0, PAGE), rows.length > PAGE];
    } catch (error) {
      if (load === this.#loads) this.problem = messageOf(error);
    }
  }

  async #afterDetails({ detail: news }: CustomEvent<string | null>): Promise<void> {
    const key = this.opened && keyOf(this.opened);
    this.opened = undefined;
    if (!news) return;
    this.news = news;
    await this.#load();
    if (!this.rows?.some((row) => keyOf(row) === key)) this.list.focus({ preventScroll: true });
  }

  async #export(): Promise<void> {
    const { view } = this;
    [this.news, this.problem] = ['', ''];
    try {
      const href = URL.createObjectURL(await this.api.standingsFile(queryOf(view)));
      Object.assign(document.createElement('a'), { href, download: fileNameOf(view) }).click();
      URL.revokeObjectURL(href);
    } catch (error) {
      this.problem = messageOf(error);
    }
  }
}

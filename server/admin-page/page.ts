import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { Api, messageOf } from './api.js';
import './desk.js';
import { PageElement } from './element.js';

/** Asks for the admin token, and then shows the wins. */
@customElement('admin-page')
export class AdminPage extends PageElement {
  @state() private signedIn?: { api: Api; boards: string[] };
  @state() private problem = '';

  @query('input') private readonly tokenBox!: HTMLInputElement;

  constructor() {
    super();
    // Back may bring the page out of the browser's cache just as it was left.
    addEventListener('pagehide', () => (this.signedIn = undefined));
  }

  protected override render(): TemplateResult {
    const { signedIn } = this;
    return html`<header>
        <h1><span aria-hidden="true">♠</span> Leaderboard</h1>
        ${signedIn ? html`<button @click=${() => (this.signedIn = undefined)}>Sign out</button>` : nothing}
      </header>
      <main>
        ${signedIn ? html`<admin-desk .api=${signedIn.api} .boards=${signedIn.boards}></admin-desk>` : this.#renderSignIn()}
      </main>`;
  }

  /** The box has no name, so not even a form that is sent by mistake could put the token in an address. */
  #renderSignIn(): TemplateResult {
    return html`<form class="card sign-in" @submit=${this.#signIn}>
      <h2>Sign in to moderate</h2>
      <label>Admin token <input type="password" autocomplete="current-password" required autofocus /></label>
      <p class="quiet">It is the server’s <code>LEADERBOARD_ADMIN_TOKEN</code>. This page forgets it when you leave.</p>
      <p class="problem" role="alert">${this.problem}</p>
      <button class="primary">Sign in</button>
    </form>`;
  }

  async #signIn(event: Event): Promise<void> {
    event.preventDefault();
    const api = new Api(this.tokenBox.value.trim());
    this.problem = '';
    try {
      this.signedIn = { api, boards: await api.boards() };
    } catch (error) {
      this.problem = messageOf(error);
    }
  }
}

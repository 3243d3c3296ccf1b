import { html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { randomId } from '../../src/core/storage/random-id.js';
import type { GameRecord, SpiderSolitaire } from '../../src/index.js';
import { messageOf, type Api } from './api.js';
import { PageElement } from './element.js';

const MOVE_MS = 550;

/** Plays a win's moves on the game's own table, which stores nothing and takes no input. */
@customElement('admin-replay')
export class AdminReplay extends PageElement {
  @property({ attribute: false }) api!: Api;
  /** The win's id. */
  @property({ attribute: false }) win!: number;

  @state() private record?: GameRecord | null;
  @state() private whyNone = 'Loading…';
  /** How many moves are made. */
  @state() private at = 0;
  @state() private timer?: ReturnType<typeof setInterval>;

  @query('spider-solitaire') private readonly game!: SpiderSolitaire;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop();
  }

  protected override firstUpdated(): void {
    this.#fetchMoves().catch((error) => (this.whyNone = messageOf(error)));
  }

  protected override render(): TemplateResult {
    const { record, at } = this;
    if (!record) return html`<p class="empty">${this.whyNone}</p>`;
    const moves = record.actions.length;
    const seek = (to: number): void => {
      this.#stop();
      this.#goTo(record, to);
    };
    return html`<spider-solitaire storage="none" controls="none" scoring="none" inert></spider-solitaire>
      <div class="player">
        <button class="primary" @click=${() => (this.timer ? this.#stop() : this.#play(record))}>
          ${this.timer ? 'Pause' : 'Play'}
        </button>
        <button aria-label="One move back" @click=${() => seek(at - 1)}>‹</button>
        <button aria-label="One move on" @click=${() => seek(at + 1)}>›</button>
        <input
          type="range"
          aria-label="Move"
          max=${moves}
          .value=${String(at)}
          @input=${({ target }: Event) => seek((target as HTMLInputElement).valueAsNumber)}
        />
        <span class="count">${at} / ${moves}</span>
      </div>`;
  }

  async #fetchMoves(): Promise<void> {
    this.record = await this.api.record(this.win);
    this.whyNone = 'This win was stored before moves were kept, so it can’t be replayed.';
    await this.updateComplete;
    if (this.record && this.isConnected) this.#deal(this.record);
  }

  #play(record: GameRecord): void {
    const step = (): void => {
      this.#goTo(record, this.at + 1);
      if (this.at === record.actions.length) this.#stop();
    };
    this.timer = setInterval(step, MOVE_MS);
    if (this.at === record.actions.length) this.#goTo(record, 0);
    else step();
  }

  #stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  #goTo(record: GameRecord, to: number): void {
    const { actions } = record;
    if (to < 0 || to > actions.length) return;
    // A game that is won takes no move back.
    if (this.at === actions.length && to < this.at) this.#deal(record);
    while (this.at < to) this.game.play(actions[this.at++]);
    for (; this.at > to; this.at--) this.game.undo();
  }

  #deal(record: GameRecord): void {
    this.game.load({ ...record, id: randomId(), actions: [] });
    this.at = 0;
  }
}

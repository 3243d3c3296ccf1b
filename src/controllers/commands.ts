import type { Suits } from '../engine/types.js';
import type { NewGameOptions } from '../game/new-game.js';
import { clockText, dealName } from '../view/translator.js';
import type { App } from './app.js';
import type { Phrase } from './notices.js';

/** What the toolbar's buttons do that the element's methods don't: they ask before anything is given up. */
export class Commands {
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  newGame(options: NewGameOptions = {}): void {
    this.#confirm(() => void this.#app.dealer.newGame(options));
  }

  restart(): void {
    this.#confirm(() => this.#app.dealer.restart());
  }

  pickSuits(suits: Suits): void {
    const { game, host } = this.#app;
    if (suits !== game?.origin.suits) this.newGame({ suits, seed: host.seed ?? undefined });
  }

  /** The solver's dialog is where the player learns that its answer makes the game assisted. */
  rewind(): void {
    const { game, assistant, dialogs } = this.#app;
    if (game?.assisted) void assistant.rewind();
    else dialogs.open('solver');
  }

  async share(): Promise<void> {
    const { game, t, notices, dialogs } = this.#app;
    if (!game) return;
    const { status, moves, seconds, seed, suits, variant } = game.state;
    const rules = variant && suits ? [t(variant), t('suitCount', { n: suits })] : [];
    const name = `${t('title')} (${[dealName(t, seed), ...rules].join(', ')})`;
    const key = ({ won: 'shareWon', lost: 'shareLost', playing: 'sharePlaying' } as const)[status];
    const [text, url] = [t(key, { game: name, moves, time: clockText(seconds) }), location.href];
    try {
      return await navigator.share({ text, url });
    } catch (error) {
      if ((error as Error).name === 'AbortError') return;
    }
    let say: Phrase = ['copied'];
    try {
      await navigator.clipboard.writeText(`${text} ${url}`);
    } catch {
      say = ['copyThis', { text: `${text} ${url}` }];
    }
    if (dialogs.panel) dialogs.edit({ remark: say });
    else notices.show({ say, offers: [] });
  }

  #confirm(confirmed: () => void): void {
    const { game, dialogs } = this.#app;
    if (game?.underWay) return dialogs.open('confirmTitle', { confirmed });
    dialogs.close();
    confirmed();
  }
}

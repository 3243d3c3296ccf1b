import type { Game } from '../game/game.js';
import type { Profile } from '../game/profile.js';
import { Session, type Change, type SessionOwner } from '../game/session.js';
import { DEFAULT_SETTINGS, type Settings } from '../game/settings.js';
import { whileConnected } from '../view/connected.js';
import { Language } from '../view/language.js';
import { Pointer } from '../view/pointer.js';
import { Sound } from '../view/sound.js';
import type { Translator } from '../view/translator.js';
import { Assistant } from './assistant.js';
import { Board } from './board.js';
import { Commands } from './commands.js';
import { Dealer } from './dealer.js';
import { Dialogs } from './dialogs.js';
import { giveFeedback } from './feedback.js';
import { Focus } from './focus.js';
import { Hand } from './hand.js';
import { Hinter } from './hinter.js';
import type { Control, GameHost } from './host.js';
import { Keys } from './keys.js';
import { Notices } from './notices.js';
import { Playback } from './playback.js';
import { Scores } from './scores.js';

/** One element's controllers, wired together. It is what the root hands down to its children. */
export class App implements SessionOwner {
  readonly session: Session;
  readonly language: Language;
  readonly sound: Sound;
  readonly pointer: Pointer;
  readonly notices = new Notices(this);
  readonly dealer = new Dealer(this);
  readonly board = new Board(this);
  readonly hand = new Hand(this);
  readonly keys = new Keys(this);
  readonly focus = new Focus(this);
  readonly hinter = new Hinter(this);
  readonly assistant = new Assistant(this);
  readonly playback = new Playback(this);
  readonly scores = new Scores(this);
  readonly dialogs = new Dialogs(this);
  readonly commands = new Commands(this);

  constructor(readonly host: GameHost) {
    this.session = new Session(host, this);
    this.language = new Language(host);
    this.sound = new Sound(host);
    this.pointer = new Pointer(host, this.hand);
    whileConnected(host, (listen) => {
      const watch = (watched = !document.hidden): void => {
        this.session.watch(watched);
        host.requestUpdate();
      };
      listen(document, 'visibilitychange', () => watch());
      listen(window, 'pagehide', () => watch(false));
      listen(window, 'pageshow', () => watch());
      listen(window, 'storage', () => this.#catchUp());
      watch();
      this.#settleSoon();
      return () => {
        this.session.watch(false);
        // Put off, so that moving the element within the page interrupts nothing.
        queueMicrotask(() => host.isConnected || this.#leave());
      };
    });
  }

  get game(): Game | undefined {
    return this.session.game;
  }

  get profile(): Profile {
    return this.dealer.profile;
  }

  get t(): Translator {
    return this.language.t;
  }

  /** The player's picks, over the host's attributes, over the defaults. */
  get settings(): Settings {
    const { theme, sound, winnable } = this.host;
    return { ...DEFAULT_SETTINGS, theme, sound, winnable, ...this.profile.picks };
  }

  get scored(): boolean {
    return this.host.scoring !== 'none';
  }

  /** Whether to offer the player a way back, by Undo or by "Take me back". */
  get offersWayBack(): boolean {
    return !!this.game?.canUndo && this.allows('undo');
  }

  get rankedName(): string | undefined {
    return this.scored ? (this.host.player ?? this.settings.name) : undefined;
  }

  allows(control: Control): boolean {
    // No control's name is part of another's.
    return this.host.controls.includes(control);
  }

  pick(change: Partial<Settings>): void {
    this.profile.pick(change);
    this.host.requestUpdate();
  }

  optionChanged(name: string): void {
    // A page that flips its own theme switch expects the game to follow, whatever the player picked before.
    if (this.board.scene) Reflect.deleteProperty(this.profile.picks, name);
    this.#settleSoon();
    this.host.requestUpdate();
  }

  /** After a microtask, so that attributes that change together switch the game once. */
  #settleSoon(): void {
    queueMicrotask(() => {
      if (!this.host.isConnected) return;
      this.dealer.settle();
      void this.scores.flush();
    });
  }

  changed(change: Change, game: Game): void {
    const { board, dialogs, scores } = this;
    if (change.kind !== 'refuse') {
      this.pointer.cancel();
      this.assistant.stop();
      for (const controller of [this.hand, this.keys, this.hinter, this.playback]) controller.tableChanged();
      if (change.kind === 'play') board.motion.expectSteps(change.steps);
      if (change.kind === 'start') {
        board.motion.expectGame(change.resumed ? 'appear' : 'deal');
        scores.win = undefined;
        dialogs.close();
      }
      if (game.won) dialogs.open('won');
      if (change.kind === 'play' && change.counted) scores.enter(game);
    }
    giveFeedback(this, change, game);
    this.host.requestUpdate();
  }

  /** Another tab has written, perhaps over a win of this one's. */
  #catchUp(): void {
    const { ledger } = this.profile;
    const { results } = ledger;
    if (ledger.sync().results !== results) this.host.requestUpdate();
  }

  #leave(): void {
    this.assistant.stop();
    this.playback.stop();
    this.scores.leave();
    this.dealer.leave();
  }
}

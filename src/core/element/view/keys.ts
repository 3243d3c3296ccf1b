import type { Ref } from 'lit/directives/ref.js';
import type { MessageController } from '../../chrome/message/message-controller.js';
import type { Session } from '../../game/session.js';
import { readChord } from '../../page/chords.js';
import { whileConnected, type HostElement } from '../../page/connection.js';
import type { SpiderBoard } from '../../table/board.js';
import { commandForChord, type Commands } from '../../chrome/commands/command.js';
import type { DialogController } from '../../chrome/dialog/dialog-controller.js';
import type { Coach } from '../../../features/coach/coach.js';

export interface KeyboardOptions {
  board: Ref<SpiderBoard>;
  commands: Commands;
  session: Session;
  dialogs: DialogController;
  messages: MessageController;
  coach: Pick<Coach, 'isReviewing' | 'closeReview'>;
}

/** Hands each key that is pressed in the game to a command or to the board, and leaves the rest to the page. */
export function handleKeys(host: HostElement & { readonly controls: string }, options: KeyboardOptions): void {
  const { board, commands, session, dialogs, messages, coach } = options;

  /** Escape ends the topmost thing that is going on, and says whether there was one. */
  const escape = (): boolean =>
    board.value?.cancelGesture() ||
    dialogs.close() ||
    coach.closeReview() ||
    board.value?.putBack() ||
    messages.close();

  /** Escape, Enter and Space end the player's own pause. */
  function obeyInPause(chord: string, repeat: boolean): boolean {
    if (session.pausedByHost) return false;
    if (chord === 'escape' && dialogs.close()) return true;
    if (dialogs.current || !['escape', 'enter', 'space'].includes(chord)) return false;
    if (!repeat) commands.pause.run();
    return true;
  }

  /** Says whether the key was the game's. */
  function obey(chord: string, { repeat }: KeyboardEvent): boolean {
    if (session.paused) return obeyInPause(chord, repeat);
    if (chord === 'escape') return escape();
    if (dialogs.current || !session.game) return false;
    const command = coach.isReviewing ? undefined : commandForChord(commands, host.controls, chord);
    if (!command && !board.value?.pressKey(chord, { repeat })) return false;
    dialogs.showMenu(false);
    if (command && !(repeat && command.ignoresRepeat)) command.run();
    return true;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const chord = readChord(event);
    if (!chord || !obey(chord, event)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  whileConnected(host, (signal) => host.addEventListener('keydown', onKeyDown, { signal }));
}

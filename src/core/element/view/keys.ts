import type { Ref } from 'lit/directives/ref.js';
import type { SpiderToolbar } from '../../chrome/toolbar/toolbar.js';
import { readChord } from '../../page/chords.js';
import { whileConnected } from '../../page/connection.js';
import type { Core } from '../core.js';

/** Hands each key that is pressed in the game to a command, the open menu or the board, and leaves the rest to the page. */
export function handleKeys(core: Core, toolbar: Ref<SpiderToolbar>): void {
  const { host, commands, session, dialogs, messages, features, drawn } = core;
  const { board } = drawn;

  /** Escape ends the topmost thing that is going on, and says whether there was one. */
  const escape = (): boolean =>
    board.value?.cancelGesture() ||
    dialogs.close() ||
    features.get('coach')?.closeReview() ||
    board.value?.putBack() ||
    messages.close();

  /** Escape, Enter and Space end the player's own pause. */
  function obeyInPause(chord: string, repeat: boolean): boolean {
    if (session.pausedByHost) return false;
    if (chord === 'escape' && dialogs.close()) return true;
    if (dialogs.current || !['escape', 'enter', 'space'].includes(chord)) return false;
    if (!repeat) commands.run('pause');
    return true;
  }

  /** Says whether the key was the game's. */
  function obey(chord: string, { repeat }: KeyboardEvent): boolean {
    if (session.paused) return obeyInPause(chord, repeat);
    if (chord === 'escape') return escape();
    if (dialogs.menuOpen && toolbar.value?.steerMenu(chord)) return true;
    if (dialogs.current || !session.game) return false;
    const command = features.get('coach')?.isReviewing ? undefined : commands.forChord(chord);
    if (!command && !board.value?.pressKey(chord, { repeat })) return false;
    dialogs.showMenu(false);
    if (command && !(repeat && command.ignoresRepeat)) commands.run(command.id);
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

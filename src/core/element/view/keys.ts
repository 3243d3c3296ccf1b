import type { Ref } from 'lit/directives/ref.js';
import type { SpiderToolbar } from '../../chrome/toolbar/toolbar.js';
import { DEAL_CHORDS, readChord, UNDO_CHORDS } from '../../page/chords.js';
import { whileConnected } from '../../page/connection.js';
import type { Core } from '../core.js';

/** Hands each key that is pressed in the game to a command, the open menu or the board, and leaves the rest to the page. */
export function handleKeys(core: Core, toolbar: Ref<SpiderToolbar>): void {
  const { host, commands, session, dialogs, messages, table, drawn } = core;
  const { board } = drawn;

  /** Escape ends the topmost thing that is going on, and says whether there was one. */
  const escape = (): boolean =>
    board.value?.cancelGesture() || dialogs.close() || board.value?.putBack() || table.takeBack() || messages.close();

  /** Escape, Enter and Space end the player's own pause. */
  function obeyInPause(chord: string, repeat: boolean): boolean {
    if (session.pausedByHost) return false;
    if (chord === 'escape' && dialogs.close()) return true;
    if (dialogs.current || !['escape', 'enter', 'space'].includes(chord)) return false;
    if (!repeat) commands.run('pause');
    return true;
  }

  /** The keys that deal and undo in the live game do the same with a borrower's cards. */
  function obeyForBorrower(chord: string, repeat: boolean): boolean {
    const { borrower } = table;
    if (!borrower || ![...DEAL_CHORDS, ...UNDO_CHORDS].includes(chord)) return false;
    if (UNDO_CHORDS.includes(chord)) borrower.onUndo?.();
    else if (!repeat) borrower.onAction('deal');
    return true;
  }

  /** Says whether the key was the game's. */
  function obey(chord: string, { repeat }: KeyboardEvent): boolean {
    if (session.paused) return obeyInPause(chord, repeat);
    if (chord === 'escape') return escape();
    if (dialogs.menuOpen && toolbar.value?.steerMenu(chord)) return true;
    if (dialogs.current || !session.game) return false;
    if (obeyForBorrower(chord, repeat)) return true;
    const command = table.borrower ? undefined : commands.forChord(chord);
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

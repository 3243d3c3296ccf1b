import type { Session } from '../../core/game/session.js';

/** Undoes until this many actions stand, and says whether it got there. A listener may change the game at any undo. */
export function undoTo(session: Session, moves: number): boolean {
  const line = session.game?.line ?? [];
  for (let at = line.length - 1; at > moves && session.game?.position === line[at]; at--) session.undo();
  return session.game?.position === line[moves];
}

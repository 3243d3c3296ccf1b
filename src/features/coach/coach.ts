import type { Core } from '../../core/element/core.js';
import type { ApiOf } from '../../core/loading/feature-apis.js';
import type { GameRecord } from '../../engine/types.js';
import { HintController } from './hints/hint-controller.js';
import { ReviewController } from './review/review-controller.js';
import { ReviewView, type Door } from './review/review-view.js';
import { Searches, type Solver } from './searches.js';
import { FinishController } from './solver/finish-controller.js';
import { KnownWin } from './solver/known-win.js';
import { PlaybackController } from './solver/playback-controller.js';
import { SolverRequests } from './solver/solver-requests.js';
import { findWinnableDeal } from './winnable-deal.js';

/** Makes everything that advises the player: the hints, the panel and the solver. */
export function startCoach(core: Core, solver: Solver): ApiOf<'coach'> {
  const { host, session, language, announcer, messages, dialogs, commands, table } = core;

  /** An offer counts as the command that it stands for. The page may cancel that, or change the game on hearing of it. */
  function mayRun(door: Door): boolean {
    const position = session.game?.position;
    return commands.mayRun(door) && session.game?.position === position;
  }
  const mayAsk = (): boolean => mayRun('solver');
  const isHidden = (): boolean => dialogs.current !== undefined || session.paused;
  // Advice is about the live game, which a borrower hides.
  const onAsk = (): void => void table.takeBack();

  const searches = new Searches(host, { session, ...solver });
  const playback = new PlaybackController(host, { session, messages, isHidden });
  const knownWin = new KnownWin({ session, language, messages, playback, mayAsk });
  const shared = { session, language, announcer, messages, commands, searches, playback, knownWin };
  const reviews = new ReviewController(host, { ...shared, table, isHidden });
  const hints = new HintController({ ...shared, onAsk });
  const requests = new SolverRequests(host, { ...shared, onAsk });
  const finisher = new FinishController(host, { ...shared, onAsk, mayAsk });
  const view = new ReviewView(core, { reviews, playback, requests, finisher, hints, mayRun, isCovered: isHidden });

  table.pointer = {
    marks: () => ({ hint: hints.shown, suggested: hints.suggested, longestBeat: playback.longestBeat }),
    onPickUp: () => playback.stop(),
  };

  return {
    commands: {
      hint() {
        dialogs.close();
        hints.next();
      },
      solver: () => view.open('solver'),
      rewind: () => mayAsk() && requests.rewind(),
      review: () => view.open('review'),
      reviewPast: (record) => view.open('review', record as GameRecord),
    },
    hint: () => hints.next(),
    solve: (options) => searches.solveForHost(options),
    review: (options) => searches.reviewForHost(options),
    analyse: (options) => searches.analyseForHost(options),
    findWinnableDeal: (rules, signal) => findWinnableDeal(rules, { solve: solver.solve, messages, signal }),
  };
}

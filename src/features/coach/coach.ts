import type { Core } from '../../core/element/core.js';
import type { ApiOf } from '../../core/loading/feature-apis.js';
import type { GameRecord } from '../../engine/types.js';
import type { Runner } from '../../solver/worker/jobs.js';
import { HintController } from './hints/hint-controller.js';
import { ReviewController } from './review/review-controller.js';
import { ReviewView, type Door } from './review/review-view.js';
import { Searches } from './searches.js';
import { FinishController } from './solver/finish-controller.js';
import { KnownWin } from './solver/known-win.js';
import { PlaybackController } from './solver/playback-controller.js';
import { Lookout } from './stuck/lookout.js';
import { Nudge } from './stuck/nudge.js';
import { WayBack } from './stuck/way-back.js';
import { findWinnableDeal } from './winnable-deal.js';

/** Makes everything that advises the player: the hints, the way out of a dead end, and the review. */
export function startCoach(core: Core, runner: Runner): ApiOf<'coach'> {
  const { host, session, messages, dialogs, commands, table } = core;

  /** An offer counts as the command that it stands for. The page may cancel that, or change the game on hearing of it. */
  function mayRun(door: Door): boolean {
    const position = session.game?.position;
    return commands.mayRun(door) && session.game?.position === position;
  }
  const mayAsk = (): boolean => mayRun('solver');
  const isHidden = (): boolean => dialogs.current !== undefined || session.paused;

  const searches = new Searches(host, { session, runner });
  const playback = new PlaybackController(host, { session, messages, isHidden });
  const knownWin = new KnownWin(session);
  const finisher = new FinishController(core, { searches, playback, mayAsk });
  const lookout = new Lookout(core, { searches, knowsWin: () => !!(finisher.line ?? knownWin.lineHere) });
  const hints = new HintController(core, { knownWin, finisher, lookout });
  const wayBack = new WayBack(core, { searches, playback, knownWin, hints });
  const reviews = new ReviewController(core, { searches, knownWin, isHidden });
  const view = new ReviewView(core, { reviews, playback, wayBack, knownWin, finisher, hints, mayRun, isHidden });
  host.addController(new Nudge(core, lookout));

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
      rewind: () => mayAsk() && wayBack.find(),
      review: () => view.open('review'),
      reviewPast: (record) => view.open('review', record as GameRecord),
    },
    hint: () => hints.next(),
    solve: (options) => searches.solveForHost(options),
    review: (options) => searches.reviewForHost(options),
    analyse: (options) => searches.analyseForHost(options),
    findWinnableDeal: (rules, signal) => findWinnableDeal(rules, { runner, messages, signal }),
  };
}

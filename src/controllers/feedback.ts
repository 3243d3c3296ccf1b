import type { Step } from '../engine/types.js';
import type { Game } from '../game/game.js';
import type { Change } from '../game/session.js';
import type { SoundName } from '../view/sound.js';
import { describeSteps, describeUndo } from '../view/speech.js';
import { dealName } from '../view/translator.js';
import type { App } from './app.js';
import type { Offer } from './notices.js';

export const hasHiddenCards = ({ position: { stock, columns } }: Game): boolean =>
  stock.length > 0 || columns.some(({ down }) => down);

/** What a player who is stuck can do. */
export function waysOn(app: App): Offer[] {
  const { session, commands } = app;
  const back: Offer[] = [
    { say: ['undo'], take: () => session.undo() },
    { say: ['rewind'], needs: 'solver', take: () => commands.rewind() },
  ];
  const afresh: Offer = app.allows('new')
    ? { say: ['newGame'], take: () => commands.newGame() }
    : { say: ['restart'], needs: 'restart', take: () => commands.restart() };
  return [...(app.offersWayBack ? back : []), afresh];
}

function soundOf(change: Change, game: Game): SoundName | undefined {
  if (change.kind === 'start') return change.resumed ? undefined : 'deal';
  if (change.kind !== 'play') return change.kind;
  const has = (kind: Step['kind']): boolean => change.steps.some((step) => step.kind === kind);
  if (has('lifted')) return game.won ? 'win' : 'run';
  if (has('dealt')) return 'deal';
  return has('turned') ? 'turn' : 'move';
}

/** Tells the player of a change: in words, in speech and in sound. */
export function giveFeedback(app: App, change: Change, game: Game): void {
  const { notices, t } = app;
  const sound = soundOf(change, game);
  if (sound && app.settings.sound) app.sound.play(sound);
  if (change.kind === 'refuse') return void notices.show({ say: [change.reason] });

  notices.expire();
  if (change.kind === 'undo') notices.say(describeUndo(t, change.action));
  else if (change.kind === 'play') notices.say(describeSteps(t, change.steps));
  // A page that has only just loaded should not talk over itself.
  else if (app.board.scene)
    notices.say([change.resumed ? 'resumed' : 'started', { deal: dealName(t, game.origin.seed) }]);

  if (game.won) notices.say(['won']);
  else if (game.status === 'lost') notices.show({ say: ['lost'], offers: waysOn(app) });
  else if (change.kind === 'play' && change.steps.some(({ kind }) => kind === 'turned' || kind === 'dealt')) {
    if (hasHiddenCards(game) || !app.allows('solver')) return;
    notices.show({ say: ['allVisible'], offers: [{ say: ['finish'], take: () => void app.assistant.finish() }] });
  }
}

import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Step } from '../../engine/types.js';
import type { Session } from '../../core/game/session.js';
import type { SoundApi } from '../../shared/sound-api.js';

/** A few soft notes: their pitches in hertz, the seconds between them, and the seconds for which each rings. */
interface Sound {
  pitches: number[];
  spacing: number;
  ring: number;
}

const SOUNDS = {
  move: { pitches: [196], spacing: 0, ring: 0.07 },
  turn: { pitches: [196, 330], spacing: 0.08, ring: 0.07 },
  deal: { pitches: [220, 233, 247, 262, 277, 294], spacing: 0.045, ring: 0.05 },
  undo: { pitches: [247, 185], spacing: 0.05, ring: 0.07 },
  refuse: { pitches: [131, 110], spacing: 0.09, ring: 0.1 },
  run: { pitches: [523, 659, 784, 1047], spacing: 0.08, ring: 0.4 },
  win: { pitches: [392, 523, 659, 784, 659, 784, 1047, 1319], spacing: 0.13, ring: 0.8 },
} satisfies Record<string, Sound>;

/** A running audio context keeps the hardware awake, so it is suspended after this much silence. */
const SUSPEND_AFTER_MS = 4000;

function soundOf(steps: readonly Step[]): Sound {
  const has = (kind: Step['kind']): boolean => steps.some((step) => step.kind === kind);
  if (has('lifted')) return SOUNDS.run;
  if (has('dealt')) return SOUNDS.deal;
  return has('turned') ? SOUNDS.turn : SOUNDS.move;
}

/** Plays a sound for each change to the game, while sound is on. */
export class SoundController implements ReactiveController, SoundApi {
  readonly #isOn: () => boolean;
  #context?: AudioContext;
  /** The context's time when notes were last given to it. */
  #lastPlayedAt?: number;
  #suspendTimer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost, { session, isOn }: { session: Session; isOn(): boolean }) {
    this.#isOn = isOn;
    host.addController(this);
    session.onChange((change, game) => {
      if (change.kind === 'play') this.play(game.won ? 'win' : change.steps);
      else if (change.kind === 'undo' || change.kind === 'refuse') this.play(change.kind);
      else if (change.kind === 'start' && !change.resumed) this.play('deal');
    });
  }

  play(happened: readonly Step[] | keyof typeof SOUNDS): void {
    if (this.#isOn()) this.#sound(typeof happened === 'string' ? SOUNDS[happened] : soundOf(happened));
  }

  hostDisconnected(): void {
    clearTimeout(this.#suspendTimer);
    void this.#context?.close();
    this.#context = undefined;
    this.#lastPlayedAt = undefined;
  }

  #sound({ pitches, spacing, ring }: Sound): void {
    // Before the first gesture the browser would hold the notes back, and then sound them all at once.
    if (typeof AudioContext === 'undefined' || navigator.userActivation?.hasBeenActive === false) return;
    this.#context ??= new AudioContext();
    const context = this.#context;
    context.resume().catch(() => undefined);
    // A context whose clock stands still, as on iOS during a call, would save the notes up in the same way.
    const isStalled = context.state === 'suspended' && context.currentTime === this.#lastPlayedAt;
    if (isStalled || context.state === 'interrupted') return;
    this.#lastPlayedAt = context.currentTime;
    pitches.forEach((frequency, index) => {
      const start = context.currentTime + index * spacing;
      const note = new OscillatorNode(context, { frequency, type: 'triangle' });
      const volume = new GainNode(context, { gain: 0 });
      volume.gain.setTargetAtTime(0.14, start, 0.003).setTargetAtTime(0, start + 0.012, ring / 3);
      note.connect(volume).connect(context.destination);
      note.start(start);
      note.stop(start + 2 * ring);
    });
    clearTimeout(this.#suspendTimer);
    this.#suspendTimer = setTimeout(() => context.suspend().catch(() => undefined), SUSPEND_AFTER_MS);
  }
}

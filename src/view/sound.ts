import { whileConnected, type Host } from './connected.js';

/** Each sound is a few soft notes: their pitches in hertz, the time between them and how long each rings, in seconds. */
const SOUNDS = {
  move: [[196], 0, 0.07],
  turn: [[196, 330], 0.08, 0.07],
  deal: [[220, 233, 247, 262, 277, 294], 0.045, 0.05],
  undo: [[247, 185], 0.05, 0.07],
  refuse: [[131, 110], 0.09, 0.1],
  run: [[523, 659, 784, 1047], 0.08, 0.4],
  win: [[392, 523, 659, 784, 659, 784, 1047, 1319], 0.13, 0.8],
} as const;

export type SoundName = keyof typeof SOUNDS;

export class Sound {
  #context?: AudioContext;
  #quiet?: ReturnType<typeof setTimeout>;

  constructor(host: Host) {
    whileConnected(host, () => () => {
      clearTimeout(this.#quiet);
      void this.#context?.close();
      this.#context = undefined;
    });
  }

  play(name: SoundName): void {
    // Before the first gesture the browser would hold the notes back, and then sound them all at once.
    if (typeof AudioContext === 'undefined' || navigator.userActivation?.hasBeenActive === false) return;
    const context = (this.#context ??= new AudioContext());
    const [pitches, spacing, ring] = SOUNDS[name];
    context.resume().catch(() => undefined);
    pitches.forEach((frequency, index) => {
      const start = context.currentTime + index * spacing;
      const note = new OscillatorNode(context, { frequency, type: 'triangle' });
      const volume = new GainNode(context, { gain: 0 });
      volume.gain.setTargetAtTime(0.14, start, 0.003).setTargetAtTime(0, start + 0.012, ring / 3);
      note.connect(volume).connect(context.destination);
      note.start(start);
      note.stop(start + 2 * ring);
    });
    // A running context keeps the audio hardware awake.
    clearTimeout(this.#quiet);
    this.#quiet = setTimeout(() => context.suspend().catch(() => undefined), 4000);
  }
}

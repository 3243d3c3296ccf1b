import { ENGLISH_TRANSLATOR } from '../core/i18n/translator.js';
import type { HostElement } from '../core/page/connection.js';
import { warn } from '../core/page/warn.js';
import { provePuzzle, readOwnPuzzle } from '../puzzle-engine/prove.js';
import type { OwnPuzzle, Puzzle } from '../puzzle-engine/types.js';
import type { PuzzlePhrase, PuzzleTranslator } from './text.js';

/** A proof hands the page its thread back after this long. */
const SLICE_MS = 25;

const REFUSALS = { impossible: 'puzzleImpossible', 'too-large': 'puzzleTooLarge' } as const;

/** Takes a host's own puzzle, and either proves its par or refuses it. */
export class OwnPuzzleController {
  readonly #host: HostElement;
  #given: OwnPuzzle | null = null;
  /** The clean puzzle as text. A framework may set an equal one at each render, which must not start the try again. */
  #identity?: string;
  #proven?: Puzzle;
  #refusal?: PuzzlePhrase;
  #proving?: Promise<void>;

  constructor(host: HostElement) {
    this.#host = host;
  }

  get given(): OwnPuzzle | null {
    return this.#given;
  }

  get isGiven(): boolean {
    return this.#given !== null;
  }

  get proven(): Puzzle | undefined {
    return this.#proven;
  }

  get refusal(): PuzzlePhrase | undefined {
    return this.#refusal;
  }

  /** This settles when the latest puzzle is proven or refused. */
  get proving(): Promise<void> | undefined {
    return this.#proving;
  }

  take(given: OwnPuzzle | null | undefined): void {
    // Frameworks clear a property with `false` or with empty text too.
    this.#given = given || null;
    const puzzle = this.#read();
    const identity = JSON.stringify(puzzle);
    if (identity === this.#identity) return;
    this.#identity = identity;
    this.#proven = this.#refusal = undefined;
    this.#host.requestUpdate();
    if (typeof puzzle === 'string') this.#refuse(['puzzleMalformed', { why: puzzle }]);
    else if (puzzle) this.#proving = this.#prove(puzzle, identity);
  }

  /** The clean puzzle, or what is wrong with it. */
  #read(): OwnPuzzle | string | undefined {
    try {
      return this.#given ? readOwnPuzzle(this.#given) : undefined;
    } catch (error) {
      return (error as Error).message;
    }
  }

  async #prove(puzzle: OwnPuzzle, identity: string): Promise<void> {
    const proof = provePuzzle(puzzle);
    while (this.#identity === identity) {
      const end = performance.now() + SLICE_MS;
      let step = proof.next();
      while (!step.done && performance.now() < end) step = proof.next();
      if (step.done) return this.#settle(step.value);
      await new Promise((resume) => setTimeout(resume));
    }
  }

  #settle(found: Puzzle | keyof typeof REFUSALS): void {
    if (typeof found === 'string') this.#refuse([REFUSALS[found]]);
    else this.#proven = found;
    this.#host.requestUpdate();
  }

  #refuse(refusal: PuzzlePhrase): void {
    this.#refusal = refusal;
    warn((ENGLISH_TRANSLATOR as PuzzleTranslator)(...refusal), this.#host.localName);
  }
}

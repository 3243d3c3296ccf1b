import { addEnglish, noteAllEnglish, type Strings } from '../i18n/strings.js';
import type { ApiOf } from './feature-apis.js';
import { importModule } from './import-module.js';

/** What a feature's `index.ts` exports. */
export interface Feature<Core> {
  /** Its English. */
  text?: Partial<Strings>;
  /** These features start before it does, if the build has them. */
  needs?: readonly string[];
  /** This may be called in mid-game, so it takes up the session as it finds it. */
  start(core: Core): object;
}

/** Each feature of a build, or the function that imports it. */
export type FeatureList<Core> = Record<string, Feature<Core> | (() => Promise<Feature<Core>>)>;

/** The features of one game. */
export class Features<Core = unknown> {
  readonly #list: FeatureList<Core>;
  readonly #start: (feature: Feature<Core>) => object;
  readonly #started = new Map<string, object>();

  constructor(list: FeatureList<Core>, start: (feature: Feature<Core>) => object) {
    this.#list = list;
    this.#start = start;
  }

  /** The names of those that the build has and that are still to be fetched. */
  get missing(): string[] {
    return Object.keys(this.#list).filter((name) => !this.#started.has(name));
  }

  /** Gives a feature only if it is there. */
  get<Name extends string>(name: Name): ApiOf<Name> | undefined {
    return this.#started.get(name) as ApiOf<Name> | undefined;
  }

  /** Gives a feature once it is there. Rejects if its file fails, or the build lacks it. */
  async load<Name extends string>(name: Name): Promise<ApiOf<Name>> {
    const listed = this.#list[name];
    if (!listed) throw new Error(`This build has no ${name}`);
    const feature = typeof listed === 'function' ? await importModule(listed) : listed;
    await Promise.all(this.missing.filter((each) => feature.needs?.includes(each)).map((each) => this.load(each)));
    this.#add(name, feature);
    return this.get(name) as ApiOf<Name>;
  }

  /** Starts the features that need no fetching. */
  startBundled(): void {
    for (const [name, listed] of Object.entries(this.#list)) if (typeof listed === 'object') this.#add(name, listed);
  }

  #add(name: string, feature: Feature<Core>): void {
    if (this.#started.has(name)) return;
    addEnglish(feature.text);
    this.#started.set(name, this.#start(feature));
    if (!this.missing.length) noteAllEnglish();
  }
}

import { addEnglish, type Strings } from '../i18n/strings.js';
import type { FeatureApis, FeatureName } from './feature-apis.js';

/** What a feature's `index.ts` exports. */
export interface Feature<Name extends FeatureName, Core> {
  /** Its English. */
  text?: Partial<Strings>;
  /** These features start before it does, if the build has them. */
  needs?: readonly FeatureName[];
  /** This may be called in mid-game, so it takes up the session as it finds it. */
  start(core: Core): FeatureApis[Name];
}

/** Each feature of a build, or the function that fetches it. */
export type FeatureRows<Core> = { [Name in FeatureName]?: Feature<Name, Core> | (() => Promise<Feature<Name, Core>>) };

/** Tells the player of a file that is on its way, and offers `retry` if it fails. */
export type ShowDownload = <Value>(download: Promise<Value>, retry: () => void) => Promise<Value>;

export interface FeaturesOptions<Core> {
  core(): Core;
  showDownload: ShowDownload;
  /** This is called as each feature starts. */
  onStart(): void;
}

/** The features of one game. Those that the build lacks are never there, and asking for them does nothing. */
export class Features<Core = unknown> {
  readonly #rows: FeatureRows<Core>;
  readonly #options: FeaturesOptions<Core>;
  readonly #started: Partial<FeatureApis> = {};
  #request?: Promise<void>;

  constructor(rows: FeatureRows<Core>, options: FeaturesOptions<Core>) {
    this.#rows = rows;
    this.#options = options;
  }

  get #names(): FeatureName[] {
    return Object.keys(this.#rows) as FeatureName[];
  }

  get areAllThere(): boolean {
    return !this.#names.some((name) => this.isMissing(name));
  }

  /** While `use` waits for a file, a promise that resolves when the wait is over. */
  get request(): Promise<void> | undefined {
    return this.#request;
  }

  isInBuild(name: FeatureName): boolean {
    return name in this.#rows;
  }

  /** Whether it has still to be fetched. */
  isMissing(name: FeatureName): boolean {
    return this.isInBuild(name) && !this.#started[name];
  }

  /** Gives a feature only if it is there. */
  get<Name extends FeatureName>(name: Name): FeatureApis[Name] | undefined {
    return this.#started[name];
  }

  /** Starts the features that need no fetching. */
  startBundled(): void {
    for (const name of this.#names) {
      const row = this.#rows[name];
      if (typeof row === 'object') this.#start(name, row);
    }
  }

  /** Does something for the player: at once if the feature is there, or else when it comes, if still wanted. */
  use<Name extends FeatureName>(name: Name, act: (api: FeatureApis[Name]) => unknown): void {
    const api = this.get(name);
    this.dropRequest();
    if (api) return void act(api);
    if (!this.isInBuild(name)) return;
    const retry = (): void => this.use(name, act);
    const request: Promise<void> = this.#options.showDownload(this.fetch(name), retry).then(
      () => (this.#request === request ? retry() : undefined),
      // The player has been told.
      () => undefined,
    );
    this.#request = request;
  }

  /** The player has turned to something else, so what they asked for must not spring up later. */
  dropRequest(): void {
    this.#request = undefined;
  }

  /** Asks a feature for an answer, with no delay if it is there. Rejects if it can't be fetched. */
  async ask<Name extends FeatureName, Answer>(
    name: Name,
    ask: (api: FeatureApis[Name]) => Promise<Answer>,
  ): Promise<Answer> {
    return ask(this.get(name) ?? (await this.fetch(name)));
  }

  async fetch<Name extends FeatureName>(name: Name): Promise<FeatureApis[Name]> {
    const row: FeatureRows<Core>[Name] = this.#rows[name];
    if (!row) throw new Error(`This build has no ${name}`);
    const feature = (typeof row === 'function' ? await row() : row) as Feature<Name, Core>;
    await this.#fetchAll(feature.needs ?? []);
    return this.get(name) ?? this.#start(name, feature);
  }

  preload(): Promise<void> {
    return this.#fetchAll(this.#names);
  }

  async #fetchAll(names: readonly FeatureName[]): Promise<void> {
    await Promise.all(names.filter((name) => this.isMissing(name)).map((name) => this.fetch(name)));
  }

  #start<Name extends FeatureName>(name: Name, { text, start }: Feature<Name, Core>): FeatureApis[Name] {
    addEnglish(text);
    const api = start(this.#options.core());
    this.#started[name] = api;
    this.#options.onStart();
    return api;
  }
}

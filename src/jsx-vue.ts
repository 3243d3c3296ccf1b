import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { SpiderEventMap, SpiderEventName, SpiderSolitaire } from './index.js';
import type { SpiderProps } from './jsx-props.js';

/** Vue's type checker reads `@spider-win` as `onSpiderWin`. */
type ListenerName<Name> = Name extends `spider-${infer Rest}` ? `onSpider${Capitalize<Rest>}` : never;
type Listeners = { [Name in SpiderEventName as ListenerName<Name>]?: (event: SpiderEventMap[Name]) => void };
type Emits = { [Name in SpiderEventName]: (event: SpiderEventMap[Name]) => void };

export type SpiderSolitaireProps = HTMLAttributes & PublicProps & SpiderProps & Listeners;

declare module 'vue' {
  interface GlobalComponents {
    'spider-solitaire': new () => SpiderSolitaire & { $props: SpiderSolitaireProps; $emit: EmitFn<Emits> };
  }
}

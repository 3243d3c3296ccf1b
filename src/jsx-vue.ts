import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { ElementOf, EventsOf, PropsOf, Tag } from './jsx-props.js';

/** Vue's type checker reads `@spider-win` as `onSpiderWin`. */
type ListenerName<Name> = Name extends `spider-${infer Rest}` ? `onSpider${Capitalize<Rest>}` : never;
type Listeners<Events> = { [Name in keyof Events as ListenerName<Name>]?: (event: Events[Name]) => void };
type Emits<Events> = { [Name in keyof Events]: (event: Events[Name]) => void };

type Props<Name extends Tag> = HTMLAttributes & PublicProps & PropsOf<Name> & Listeners<EventsOf<Name>>;

type Components = {
  [Name in Tag]: new () => ElementOf<Name> & { $props: Props<Name>; $emit: EmitFn<Emits<EventsOf<Name>>> };
};

export type SpiderSolitaireProps = Props<'spider-solitaire'>;

declare module 'vue' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Only an interface can add to Vue's.
  interface GlobalComponents extends Components {}
}

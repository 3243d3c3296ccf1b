import type { HTMLAttributes } from 'svelte/elements';
import type { ElementOf, EventsOf, PropsOf, Tag } from './jsx-props.js';

/** Svelte listens for exactly what follows `on`, as in `onspider-win`. */
type Listeners<Events> = {
  [Name in keyof Events & string as `on${Name}`]?: ((event: Events[Name]) => void) | null | undefined;
};

type Elements = { [Name in Tag]: HTMLAttributes<ElementOf<Name>> & PropsOf<Name> & Listeners<EventsOf<Name>> };

declare module 'svelte/elements' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Only an interface can add to Svelte's.
  interface SvelteHTMLElements extends Elements {}
}

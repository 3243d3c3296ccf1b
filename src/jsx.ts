import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { ElementOf, EventsOf, PropsOf, Tag } from './jsx-props.js';

/** React listens for exactly what follows `on`, as in `onspider-win`. */
type Listeners<Events> = {
  [Name in keyof Events & string as `on${Name}`]?: ((event: Events[Name]) => void) | undefined;
};

type Elements = {
  [Name in Tag]: DetailedHTMLProps<HTMLAttributes<ElementOf<Name>>, ElementOf<Name>> &
    PropsOf<Name> &
    Listeners<EventsOf<Name>>;
};

export type SpiderSolitaireProps = Elements['spider-solitaire'];

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React looks its tags up in this namespace.
  namespace JSX {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Only an interface can add to React's.
    interface IntrinsicElements extends Elements {}
  }
}

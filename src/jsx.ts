import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { SpiderEventMap, SpiderEventName, SpiderSolitaire } from './index.js';
import type { SpiderProps } from './jsx-props.js';

/** React listens for exactly what follows `on`, as in `onspider-win`. */
type Listeners = {
  [Name in SpiderEventName as `on${Name}`]?: ((event: SpiderEventMap[Name]) => void) | undefined;
};

export type SpiderSolitaireProps = DetailedHTMLProps<HTMLAttributes<SpiderSolitaire>, SpiderSolitaire> &
  SpiderProps &
  Listeners;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React looks its tags up in this namespace.
  namespace JSX {
    interface IntrinsicElements {
      'spider-solitaire': SpiderSolitaireProps;
    }
  }
}

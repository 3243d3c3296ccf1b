import type { LitElement } from 'lit';
import type { AttributeName } from './core/element/attributes.js';
import type { SpiderEventMap, SpiderSolitaire } from './index.js';
import type { SolvedDetail, SpiderPuzzle } from './puzzle-element/index.js';
import type { SpiderStandings } from './standings-element/index.js';

/** What a template may set. `null` and `undefined` give the default, and a number may be text. */
type Props<Element, Names extends keyof Element> = {
  [Name in Names]?: Element[Name] | `${Extract<Element[Name], number>}` | null | undefined;
};

interface Row<Element, Names extends keyof Element, Events = Record<never, never>> {
  element: Element;
  props: Props<Element, Names>;
  events: Events;
}

/** The package's public elements. The types for each framework follow from these rows. */
export interface SpiderElements {
  'spider-solitaire': Row<SpiderSolitaire, AttributeName | 'strings', SpiderEventMap>;
  'spider-puzzle': Row<
    SpiderPuzzle,
    'day' | 'timezone' | 'theme' | 'storage' | 'strings' | 'puzzle',
    { 'spider-solved': CustomEvent<SolvedDetail> }
  >;
  'spider-standings': Row<SpiderStandings, Exclude<keyof SpiderStandings, keyof LitElement>>;
}

export type Tag = keyof SpiderElements;
export type ElementOf<Name extends Tag> = SpiderElements[Name]['element'];
export type PropsOf<Name extends Tag> = SpiderElements[Name]['props'];
export type EventsOf<Name extends Tag> = SpiderElements[Name]['events'];

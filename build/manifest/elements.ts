/** One of the package's public elements. The manifest, the manual's tables and the frozen names follow from its row. */
export interface PublicElement {
  /** The files of its class, from the project's root. A base class that declares attributes comes first. */
  sources: string[];
  /** The built module that exports the class. */
  module: string;
  /** The tables that each page of the manual has of it, between `<!-- generated: TAG KIND -->` comments. */
  tables: Record<string, string[]>;
  /** An element that draws the game's table has the game's CSS properties, and those of its parts that match. */
  tableParts?: RegExp;
}

export const GAME_TAG = 'spider-solitaire';

/** The game comes first. */
export const ELEMENTS: PublicElement[] = [
  {
    sources: ['src/core/element/attributes.ts', 'src/core/element/methods.ts', 'src/core/element/solitaire.ts'],
    module: 'dist/lib/index.js',
    tables: {
      'docs/api.md': ['attributes', 'properties', 'methods', 'events'],
      'docs/theming.md': ['css-properties', 'parts', 'slots'],
    },
  },
  {
    sources: ['src/puzzle-element/puzzle.ts'],
    module: 'dist/lib/puzzle-element/index.js',
    tables: { 'docs/puzzle.md': ['attributes', 'properties', 'events'] },
    tableParts: /^(board|column|card|face-down|rank-.|suit-.|index)$/,
  },
  {
    sources: ['src/standings-element/standings.ts'],
    module: 'dist/lib/standings-element/index.js',
    tables: { 'docs/leaderboard.md': ['attributes', 'css-properties'] },
  },
];

/** The name of one of an element's lists. Those of the game go without its tag. */
export const listName = (tag: string, kind: string): string => (tag === GAME_TAG ? kind : `${tag} ${kind}`);

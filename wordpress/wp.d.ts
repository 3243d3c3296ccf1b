// As much of the editor's globals as the block uses.
declare const wp: {
  blocks: { registerBlockType(name: string, settings: object): void };
  blockEditor: { InspectorControls: import('react').FC; useBlockProps(props: object): object };
  components: Record<
    'PanelBody' | 'SelectControl' | 'TextControl' | 'ToggleControl',
    import('react').FC<Record<string, unknown>>
  >;
  compose: { useRefEffect(effect: (node: HTMLElement) => void, dependencies: unknown[]): unknown };
  element: Pick<typeof import('react'), 'createElement' | 'Fragment'>;
  i18n: { __(text: string, domain: string): string };
};

/** The plugin's PHP writes this into the editor's page. */
declare const spiderSolitairePreview: {
  scripts: Record<string, string>;
  languages: Record<string, string>;
  siteLanguage: string;
  leaderboard: string;
};

/** The plugin's PHP writes this into a page that has a game. */
declare const spiderSolitaireSignIn: { address: string; leaderboard: string };

// The blocks in WordPress's editor: a live preview, and the usual options in the sidebar.
import type { ReactElement } from 'react';
import { GAME, PUZZLE, STANDINGS, type Field, type Panels } from './editor-fields.js';

type Attributes = Partial<Record<string, string | number | boolean>>;

interface BlockProps {
  attributes: Attributes;
  setAttributes(change: Attributes): void;
}

interface Block {
  tag: string;
  panels: Panels;
}

const { createElement: element, Fragment } = wp.element;
const { PanelBody, SelectControl, TextControl, ToggleControl } = wp.components;
const t = (text: string): string => wp.i18n.__(text, 'spider-solitaire');

const BLOCKS: Record<string, Block> = {
  game: { tag: 'spider-solitaire', panels: GAME },
  puzzle: { tag: 'spider-puzzle', panels: PUZZLE },
  standings: { tag: 'spider-standings', panels: STANDINGS },
};

function renderField(
  { name, label, help, choices, type }: Field,
  { attributes, setAttributes }: BlockProps,
): ReactElement {
  const onChange = (value: string | boolean): void => setAttributes({ [name]: value || undefined });
  const props = { key: name, label: t(label), help: help && t(help), onChange };
  if (type === 'switch') return element(ToggleControl, { ...props, checked: !!attributes[name] });
  const value = String(attributes[name] ?? '');
  if (!choices) return element(TextControl, { ...props, value, type });
  return element(SelectControl, {
    ...props,
    value,
    options: choices.map(([value, label]) => ({ value, label: t(label) })),
  });
}

/** The post may be in a frame of the editor's, so the scripts go into whichever document holds the block. */
function loadScripts({ ownerDocument }: HTMLElement, tag: string, lang: string): void {
  const { scripts, languages } = spiderSolitairePreview;
  for (const src of [languages[lang.toLowerCase().split(/[-_]/)[0]], scripts[tag]]) {
    if (!src || [...ownerDocument.scripts].some((script) => script.getAttribute('src') === src)) continue;
    ownerDocument.head.append(Object.assign(ownerDocument.createElement('script'), { src }));
  }
}

function renderBlock({ tag, panels: fieldsByTitle }: Block, props: BlockProps): ReactElement {
  const { height, align: _align, className: _className, lock: _lock, metadata: _metadata, ...given } = props.attributes;
  const lang = String(given.lang || spiderSolitairePreview.siteLanguage);
  const ref = wp.compose.useRefEffect((block) => loadScripts(block, tag, lang), [lang]);
  const isStandings = tag === 'spider-standings';
  // The preview saves and sends nothing, and takes no input, so that a click selects the block.
  const style = { display: 'block', minHeight: isStandings ? 40 : 280, height: Number(height) || height };
  const preview = element(tag, {
    ...given,
    lang,
    style,
    storage: 'none',
    leaderboard: isStandings ? given.leaderboard || spiderSolitairePreview.leaderboard : undefined,
    inert: 'inert',
  });
  const panels = Object.entries(fieldsByTitle).map(([title, fields], at) =>
    element(
      PanelBody,
      { key: title, title: t(title), initialOpen: at < 2 },
      fields.map((field) => renderField(field, props)),
    ),
  );
  return element(
    Fragment,
    null,
    element(wp.blockEditor.InspectorControls, null, panels),
    element('div', wp.blockEditor.useBlockProps({ ref }), preview),
  );
}

for (const [name, block] of Object.entries(BLOCKS)) {
  const edit = (props: BlockProps): ReactElement => renderBlock(block, props);
  wp.blocks.registerBlockType(`spider-solitaire/${name}`, { edit, save: () => null });
}

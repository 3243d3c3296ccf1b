// The block in WordPress's editor: a live preview, and the usual options in the sidebar.
import type { ReactElement } from 'react';

type Attributes = Partial<Record<string, string | number | boolean>>;

interface BlockProps {
  attributes: Attributes;
  setAttributes(change: Attributes): void;
}

interface Field {
  name: string;
  label: string;
  help?: string;
  /** The label of each value. The empty one is the element's default. */
  choices?: [value: string, label: string][];
  type?: 'switch' | 'number' | 'url';
}

const { createElement: element, Fragment } = wp.element;
const { PanelBody, SelectControl, TextControl, ToggleControl } = wp.components;
const t = (text: string): string => wp.i18n.__(text, 'spider-solitaire');

const PANELS: Record<string, Field[]> = {
  Game: [
    {
      name: 'suits',
      label: 'Suits',
      choices: [
        ['', '1 suit'],
        ['2', '2 suits'],
        ['4', '4 suits'],
      ],
    },
    {
      name: 'variant',
      label: 'Variant',
      choices: [
        ['', 'Spider'],
        ['traditional', 'Traditional'],
        ['spiderette', 'Spiderette'],
        ['will-o-the-wisp', 'Will o’ the Wisp'],
      ],
    },
    {
      name: 'seed',
      label: 'Deal',
      help: 'Type daily for a new deal each day, or a number or a word. Empty is random.',
    },
    {
      name: 'difficulty',
      label: 'Difficulty',
      help: 'A graded deal can always be won.',
      choices: [
        ['', 'Any'],
        ['easy', 'Easy'],
        ['medium', 'Medium'],
        ['hard', 'Hard'],
        ['weekly', 'Harder as the week goes on'],
      ],
    },
    { name: 'timezone', label: 'Time zone of the daily deal', help: 'Such as Europe/Berlin. Empty is the visitor’s.' },
  ],
  Look: [
    {
      name: 'theme',
      label: 'Theme',
      choices: [
        ['', 'Felt'],
        ['light', 'Light'],
        ['dark', 'Dark'],
        ['auto', 'Auto'],
      ],
    },
    { name: 'height', label: 'Height in pixels', help: 'Empty fits the screen.', type: 'number' },
    { name: 'sound', label: 'Sound', type: 'switch' },
    { name: 'controls', label: 'Controls', help: 'To leave some out, type -share -solver, for example.' },
  ],
  Leaderboard: [
    { name: 'leaderboard', label: 'Address', help: 'Empty keeps wins in the visitor’s browser.', type: 'url' },
  ],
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
function loadGame({ ownerDocument }: HTMLElement, lang: string): void {
  const { game, languages } = spiderSolitairePreview;
  for (const src of [languages[lang.toLowerCase().split(/[-_]/)[0]], game]) {
    if (!src || [...ownerDocument.scripts].some((script) => script.getAttribute('src') === src)) continue;
    ownerDocument.head.append(Object.assign(ownerDocument.createElement('script'), { src }));
  }
}

function Edit(props: BlockProps): ReactElement {
  const { height, align: _align, className: _className, lock: _lock, metadata: _metadata, ...given } = props.attributes;
  const lang = String(given.lang || spiderSolitairePreview.siteLanguage);
  const ref = wp.compose.useRefEffect((block) => loadGame(block, lang), [lang]);
  // The preview saves and sends nothing, and takes no input, so that a click selects the block.
  const style = { display: 'block', minHeight: 280, height: Number(height) || undefined };
  const preview = element('spider-solitaire', {
    ...given,
    lang,
    style,
    storage: 'none',
    leaderboard: undefined,
    inert: 'inert',
  });
  const panels = Object.entries(PANELS).map(([title, fields], at) =>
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

wp.blocks.registerBlockType('spider-solitaire/game', { edit: Edit, save: () => null });

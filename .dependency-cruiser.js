// Which folder may import which. `npm run lint` checks it, and `npx depcruise src` checks src/ alone.

const LOW = ['engine', 'core/deals', 'core/page'];

/** What a folder may import besides itself: other folders whole, other folders' types, and more of Lit than its types. */
const LAYERS = {
  engine: {},
  solver: { uses: ['engine'] },
  'core/deals': { uses: ['engine'] },
  'core/page': { uses: ['engine'], lit: true },
  'core/i18n': { uses: ['engine', 'core/page'], types: ['core/deals'] },
  'core/storage': { uses: LOW, types: ['core/i18n'] },
  'core/game': { uses: [...LOW, 'core/storage'] },
  'core/ui': { uses: ['core/page', 'core/i18n'], lit: true },
  'core/table': { uses: ['engine', 'core/page', 'core/i18n', 'core/ui'], lit: true },
  'core/loading': { uses: [...LOW, 'core/i18n'], types: ['solver', 'core/table'] },
  'core/chrome': { uses: [...LOW, 'core/(i18n|storage|game|ui|table|loading)'], lit: true },
  'core/element': { uses: ['engine', 'core'], types: ['solver'], lit: true },
  shared: { uses: ['engine', 'core'], lit: true },
  // No feature imports another, so that any of them can be fetched or deleted alone.
  'features/[^/]+': { uses: ['engine', 'solver', 'core', 'shared'], lit: true },
  'puzzle-engine': { uses: ['engine', 'core/deals'] },
  'puzzle-element': { uses: ['engine', 'puzzle-engine', 'core', 'shared'], lit: true },
  'standings-element': { uses: ['engine', 'core', 'shared'], lit: true },
  locales: { uses: ['core/i18n'] },
};

/** Each of these imports only from those before it. */
const TOP_FOLDERS = ['src', 'build', 'data', 'server', 'demo', 'bench', 'test'];

const LIT = 'node_modules/(lit|@lit/context)/';

const inSource = (folders) => folders.map((folder) => `^src/${folder}/`);

function rulesOf([layer, { uses = [], types = [], lit }]) {
  const from = { path: `^src/(${layer})/` };
  // `$1` is the folder that `from` matched. The build makes the `virtual:` modules.
  const whole = [...inSource(['$1', ...uses]), '^virtual:', ...(lit ? [LIT] : [])];
  const typesOnly = [...inSource(types), LIT];
  return [
    { name: 'outside-its-layers', from, to: { pathNot: [...whole, ...typesOnly] } },
    { name: 'types-only', from, to: { path: typesOnly, pathNot: whole, dependencyTypesNot: ['type-only'] } },
  ];
}

const oneWay = TOP_FOLDERS.slice(0, -1).map((folder, at) => ({
  name: 'one-way',
  from: { path: `^${folder}/`, pathNot: '^data/hints/(tune-hints|train-network)' },
  to: { path: `^(${TOP_FOLDERS.slice(at + 1).join('|')})/` },
}));

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    { name: 'cycle', from: {}, to: { circular: true } },
    ...oneWay,
    ...Object.entries(LAYERS).flatMap(rulesOf),
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    // This counts imports of types too, since a cycle of types tangles the code just as much.
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules|^dist/' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT, scratchFolder, tool, tryRun, writeFiles } from '../support/package/tools.js';

const TARGETS = ['engine', 'solver', 'shared', 'core/game', 'features/one', 'features/two'];

const ALLOWED = {
  'engine/lit-types.ts': "import type { TemplateResult } from 'lit';",
  'core/element/solver-types.ts': "import type { A } from '../../solver/a.js';",
  'features/one/nested/own.ts': "import '../a.js'; import '../../../shared/a.js'; import 'lit/decorators.js';",
};

const REFUSED = {
  'engine/cycle.ts': "import type { B } from './cycle-back.js';",
  'engine/lit.ts': "import { html } from 'lit';",
  'core/storage/above.ts': "export { A } from '../game/a.js';",
  'core/element/solver.ts': "import type { A } from '../../solver/a.js'; export { A as B } from '../../solver/a.js';",
  'core/element/feature.ts': "import type { A } from '../../features/one/a.js';",
  'core/element/shared.ts': "import '../../shared/a.js';",
  'features/one/other.ts': "await import('../two/a.js');",
  'features/one/package.ts': "import 'fflate';",
  'puzzle-element/feature.ts': "import '../features/one/a.js';",
  'standings-element/feature.ts': "import '../features/one/a.js';",
};

test('the import rules refuse cycles of types, imports against the layers and packages other than Lit', () => {
  const project = scratchFolder();
  writeFiles(join(project, 'src'), {
    ...Object.fromEntries(TARGETS.map((folder) => [`${folder}/a.ts`, 'export class A {}'])),
    'engine/cycle-back.ts': "import type { C } from './cycle.js';",
    ...ALLOWED,
    ...REFUSED,
  });
  const { ok, output } = tryRun(project, tool('depcruise'), 'src', '--config', join(ROOT, '.dependency-cruiser.js'));
  const blamed = [...output.matchAll(/error [\w-]+: src\/(\S+)/g)].map(([, file]) => file.replace('-back', ''));
  assert.deepEqual([ok, blamed.sort()], [false, Object.keys(REFUSED).sort()], output);
});

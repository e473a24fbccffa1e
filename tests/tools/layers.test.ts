import { Linter } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';

import { layerRules } from '../../tools/layers.js';

const config = [{ languageOptions: { parser: typescript.parser } }, ...layerRules];

test.each([
  ['views/count/a.ts', "import '../../element/element.ts'", 1],
  ['views/count/a.ts', "import type { A } from '../../index.ts'", 1],
  ['share/a.ts', "export * from '../api/count.ts'", 1],
  ['worker/gpu/a.ts', "export { a } from '../../clients/count/count.ts'", 1],
  ['runtime/a.ts', "lazyModule(() => import('../ui/task.ts'))", 1],
  ['element/a.ts', "await import('../ui/task.ts')", 1],
  ['element/a.ts', "lazyModule(() => import('../views/count/view.ts'))", 0],
  ['views/count/a.ts', "import '../view.ts'; import '../../runtime/load.ts'", 0],
])('in web/%s, `%s` has %i faults', (file, code, faults) => {
  const messages = new Linter().verify(code, config, `web/${file}`);
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(Array(faults).fill('no-restricted-syntax'));
});

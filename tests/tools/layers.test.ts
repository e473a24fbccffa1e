import { Linter } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';

import { catalogueRule } from '../../tools/catalogues.js';
import { layerRules } from '../../tools/layers.js';

const config = [{ languageOptions: { parser: typescript.parser } }, ...layerRules, catalogueRule];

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

test.each([
  ['a.ts', "say('No free square is left.')", 1],
  ['a.ts', "button('Undo')", 1],
  ['a.ts', 'say(`Row ${row} has no square.`)', 1],
  ['a.ts', 'html`<p>${count} queens</p>`', 1],
  ['a.ts', 'html`<input aria-label="size" />`', 1],
  ['a.ts', 'html`<p class="muted small">${WORDS.done}&nbsp;×</p>`; key === "Enter"', 0],
  ['words.ts', "say('No free square is left.')", 0],
])('in a tab’s %s, %s has %i sentences out of place', (file, code, faults) => {
  expect(new Linter().verify(code, config, `web/views/play/${file}`)).toHaveLength(faults);
});

import { expect, test } from 'vitest';

import { faultsOfImports } from '../../tools/imports.ts';

const faults = (files: Record<string, string>) => faultsOfImports(new Map(Object.entries(files)));

test('a circle is refused, even if an import of types closes it', () => {
  const files = {
    'web/a.ts': "import { b } from './x/b.ts';",
    'web/x/b.ts': "import type { A } from '../a.ts';",
  };
  expect(faults(files)).toEqual(['A circle: web/a.ts -> web/x/b.ts -> web/a.ts']);
  expect(faults({ ...files, 'web/x/b.ts': "import './c.ts';" })).toEqual([]);
});

test.for([
  ['count/colours/a.cpp', 'kernel/ledger/ledger.hpp', 1],
  ['board.cpp', 'kernel/count/plan.hpp', 1],
  ['solver/a.cpp', 'kernel/notation/text.hpp', 1],
  ['check/a.cpp', 'cli/console.hpp', 1],
  ['newcomer/a.cpp', 'kernel/board.hpp', 0],
  ['ledger/a.cpp', 'kernel/count/plan.hpp', 0],
  ['count/colours/a.cpp', 'kernel/count/plan.hpp', 0],
] as const)('%s including %s has %i faults', ([file, included, count]) => {
  expect(faults({ [`wasm/kernel/${file}`]: `#include "${included}"` })).toHaveLength(count);
});

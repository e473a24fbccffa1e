// The manual's examples, for tests to run.
import { readFileSync } from 'node:fs';

import { inRoot } from '../../tools/build/paths.ts';

/** The first block of code under a heading of a page of the manual. */
export function snippet(page: string, heading: string): string {
  const text = readFileSync(inRoot('docs', page), 'utf8');
  const code = /```\w+\n(.*?)```/s.exec(text.split(`## ${heading}\n`)[1] ?? '')?.[1];
  if (code === undefined) throw new Error(`${page} has no code under "${heading}".`);
  return code;
}

// Try it yourself, as a player uses it.
import { readFile } from 'node:fs/promises';

import type { Locator, Page } from '@playwright/test';

type Scope = Locator | Page;

export const square = (scope: Scope, name: string): Locator =>
  scope.getByRole('gridcell', { name: new RegExp(`^${name}(,|$)`) });

export const status = (scope: Scope): Locator => scope.locator('n-queens-play .status');

export const press = (scope: Scope, name: string): Promise<void> =>
  scope.getByRole('button', { name, exact: true }).click();

export async function place(scope: Scope, names: string): Promise<void> {
  for (const name of names.split(' ')) await square(scope, name).click();
}

export async function openChecker(scope: Scope): Promise<void> {
  await press(scope, 'More');
  await press(scope, 'Check an answer');
}

/** The file that a button saves. */
export async function saved(page: Page, button: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFile(await file.path());
}

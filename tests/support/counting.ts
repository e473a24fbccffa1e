// What the tests of the Count tab share.
import type { Locator, Page } from '@playwright/test';

import { expect } from './browser.ts';
import { watchWorkers } from './worker-watch.ts';

export const Q15 = '2,279,184';

export const button = (page: Page, name: string): Locator =>
  page.locator('.answer').getByRole('button', { name, exact: true });

/** Opens the site at n=15 and starts a count that stands still after a few batches. */
export async function beginHeld(page: Page): Promise<void> {
  await watchWorkers(page, 15, 8);
  await page.goto('./?tab=count&n=15');
  await button(page, 'Count them').click();
  await expect(page.locator('.job-status')).toContainText(/^\s*(0\.\d|[1-9]).*% in/);
}

import type { JSHandle, Page } from '@playwright/test';

import type * as Api from '../../web/index.ts';

/** The script API of the built site, in an otherwise empty page. */
export async function openApi(page: Page): Promise<JSHandle<typeof Api>> {
  await page.goto('blank.html');
  return page.evaluateHandle<typeof Api>(`import('./n-queens.js')`);
}

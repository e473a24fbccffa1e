// A load that fails stays with its part, says so, and can be tried again.
import { expect, expectAccessible, htmlPage, SCRIPT_TAG, test } from '../support/browser.ts';
import { expectSolutions } from '../support/embedding.ts';
import { allowBatches, watchWorkers } from '../support/worker-watch.ts';

test('offline, a disclosure fails alone and the count goes on', async ({ page, context }) => {
  await watchWorkers(page, 15, 4);
  await page.goto('./?tab=count&n=15');
  await page.getByRole('button', { name: 'Count them' }).click();
  await expect(page.locator('.job-status')).toContainText('% in');
  await context.setOffline(true);
  for (const name of ['Long counts', 'Table of subproblems']) {
    const details = page.locator('details', { hasText: name });
    await details.getByText(name, { exact: true }).click();
    await expect(details.getByRole('alert')).toContainText(/^Could not load .*connection failed/);
  }
  await allowBatches(page);
  await expect(page.locator('.total')).toHaveText('2,279,184');
  await context.setOffline(false);
  await page.locator('details').getByRole('button', { name: 'Retry' }).last().click();
  await expect(page.getByLabel('Rows to fix')).toBeVisible();
  await page.locator('details').getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByText('Merge result files')).toBeVisible();
});

test('offline, a picture is saved, and text that needs a load says why not', async ({
  page,
  context,
}) => {
  await page.goto('./?tab=search&step=3');
  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByLabel('Step number')).toHaveValue('3');
  await context.setOffline(true);
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save PNG' }).click();
  expect((await saving).suggestedFilename()).toMatch(/\.png$/);
  await page.getByRole('button', { name: 'Copy as text' }).click();
  await expect(page.locator('.menu')).toContainText('Could not load');
  await context.setOffline(false);
  await page.getByRole('button', { name: 'Copy as text' }).click();
  await expect(page.locator('.menu')).toContainText(/Copied|Copy it from here/);
});

test('a load that hangs shows that it is loading, and in the end offers Retry', async ({
  page,
  host,
}) => {
  const url = await host({ pages: { post: htmlPage(`${SCRIPT_TAG}<n-queens></n-queens>`) } });
  await page.clock.install();
  await page.route('**/core*.wasm', () => undefined, { times: 1 });
  await page.goto(`${url}post`);
  await expect(page.getByText('Loading…')).toBeVisible();
  expect((await page.locator('n-queens').boundingBox())?.height).toBeGreaterThan(100);
  await page.clock.fastForward(31_000);
  await expect(page.getByRole('alert')).toContainText('no answer came in time');
  await page.getByRole('button', { name: 'Retry' }).click();
  await expectSolutions(page);
});

for (const address of ['./', 'embed.html?theme=dark', 'builder.html']) {
  test(`${address} without its script says so legibly, and retries`, async ({ page }) => {
    await page.route(/(n-queens|assets\/index.*)\.js$/, (route) => route.fulfill({ status: 503 }));
    await page.goto(address);
    await expect(page.getByRole('alert')).toContainText(/not be loaded|Could not load/);
    await expectAccessible(page);
    await page.unrouteAll();
    await page.getByText('Retry').click();
    await expectSolutions(page);
  });
}

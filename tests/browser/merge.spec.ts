// Sharing a count in parts, and merging their result files.
import { expect, expectAccessible, test } from '../support/browser.ts';
import { button, chooseFiles, countPart, openTray, Q15 } from '../support/counting.ts';

test('parts counted from links merge into the total, and bad files are named', async ({ page }) => {
  await openTray(page, './?tab=count&n=12');
  await page.getByLabel('Parts', { exact: true }).fill('2');
  await page.keyboard.press('Enter');
  const links = (await page.getByLabel('A link for each part').inputValue()).split('\n');
  const first = await countPart(page, links[0] ?? '');
  const second = await countPart(page, links[1] ?? '');
  const foreign = await countPart(page, './?tab=count&n=11&shard=1/2&plan=colours-1');

  await openTray(page, './?tab=count');
  await chooseFiles(page, { foreign, first, copy: first, '<b>cut</b>': second.subarray(0, -9) });
  const merged = page.locator('.merged').first();
  await expect(merged).toContainText(/n=12, from 1 file: \d+%.*Missing: part 2 of 2/s);
  await expect(page.getByText('copy is a copy of first')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('<b>cut</b>: It is cut off');
  await page.getByRole('button', { name: 'Remove foreign' }).click();

  // The last file arrives in another tab.
  const other = await page.context().newPage();
  await openTray(other, './?tab=count');
  await chooseFiles(other, { second });
  await expect(page.locator('.files span')).toHaveText(['first', 'second']);
  await expect(page.locator('.merged')).toContainText(/14,200 solutions\.\s+It agrees/);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Remove first' }).click();
  await expect(page.locator('.merged')).toContainText('Missing: part 1 of 2');

  await page.goto('./?tab=count&n=12&shard=13/12');
  await expect(page.getByRole('alert')).toContainText('from 1 to 12');
});

test('the rest of a count is all of it, and a refusal keeps the files', async ({ page }) => {
  const part = await countPart(page, './?tab=count&n=15&shard=1/3');
  await openTray(page, './?tab=count&max-count=10');
  await chooseFiles(page, { part });
  await expect(page.locator('.merged')).toContainText('33% counted');
  await page.getByRole('button', { name: 'Count the rest here' }).click();
  await expect(page.getByRole('alert')).toContainText('Sizes from 1 to 10');

  await openTray(page, './?tab=count');
  await page.getByRole('button', { name: 'Count the rest here' }).click();
  await expect(page.locator('.total')).toHaveText(Q15);
  await expect(page.locator('.total')).toBeInViewport();
  await expect(page.locator('.files')).toHaveCount(0);
});

test('files from elsewhere never replace the visitor’s own result', async ({ page }) => {
  const parts = {
    one: await countPart(page, './?tab=count&n=15&shard=1/2&plan=colours-1'),
    other: await countPart(page, './?tab=count&n=15&shard=2/2&plan=colours-1'),
  };
  await openTray(page, './?tab=count&n=15');
  await button(page, 'Count them').click();
  await expect(page.locator('.different')).toContainText('285,053');
  await chooseFiles(page, parts);
  await page.getByRole('button', { name: 'Keep in this browser' }).click();
  await expect(page.locator('.tray-status')).toContainText('stays as it is');
  await page.reload();
  await expect(page.locator('.answer')).toContainText(/285,053.*Counted here/s);
});

test('a reload finds the tray open and in sight, and its fields as they apply', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await openTray(page, './?tab=count');
  await page.getByLabel('Workers').fill('3');
  await page.keyboard.press('Enter');
  for (const n of ['100', '8'])
    await page.locator('n-queens').evaluate((it, size) => it.setAttribute('n', size), n);
  await expect(page.getByLabel('Workers')).toHaveValue('3');
  const heading = page.getByRole('heading', { name: 'Merge result files' });
  await expect(page.locator('.offer').last()).toContainText('about');
  await heading.evaluate((it) => it.scrollIntoView({ block: 'center' }));
  await page.reload();
  await expect(page.getByLabel('Workers')).toHaveValue('3');
  await expect(page.locator('.offer').last()).toContainText('about');
  await expect(heading).toBeInViewport();
});

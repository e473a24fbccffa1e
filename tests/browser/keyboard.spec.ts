// The real pages by keyboard alone.
import { pathToFileURL } from 'node:url';

import { inRoot } from '../../tools/build/paths.ts';
import { expect, test } from '../support/browser.ts';
import { expectSolutions } from '../support/embedding.ts';

test('Tab leads from the masthead through the puzzle to the article, and back', async ({
  page,
}) => {
  await page.goto('./');
  await expectSolutions(page);
  await page.getByRole('link', { name: 'Lab', exact: true }).focus();
  const names: string[] = [];
  const inArticle = page.locator('article :focus');
  while ((await inArticle.count()) === 0 && names.length < 50) {
    await page.keyboard.press('Tab');
    const focused = page.locator(':focus').last();
    names.push(await focused.evaluate((it) => it.ariaLabel ?? it.textContent.trim()));
  }
  await expect(page.getByRole('article').getByRole('link').first()).toBeFocused();
  const stops = ['Board size', 'All solutions', 'Next solution', 'Share', 'Embed'];
  expect(names.filter((name) => stops.includes(name))).toEqual(stops);
  await page.keyboard.press('Shift+Tab');
  await expect(page.getByRole('link', { name: 'Embed', exact: true })).toBeFocused();
});

for (const [name, address] of Object.entries({
  site: './',
  frame: 'embed.html',
  'single file': pathToFileURL(inRoot('dist/site/peaceful-queens.html')).href,
})) {
  test(`the arrow keys step both views of the ${name} with nothing focused`, async ({ page }) => {
    await page.goto(address);
    await expectSolutions(page);
    await page.keyboard.press('ArrowRight');
    await expect(page.getByLabel('Solution number')).toHaveValue('2');
    await page.goto(`${address}?tab=search&step=5`);
    await expect(page.getByLabel('Step number')).toHaveValue('5');
    await page.keyboard.press('ArrowLeft');
    await expect(page.getByLabel('Step number')).toHaveValue('4');
  });
}

test('a link that closes its own tab hands the focus to the next', async ({ page }) => {
  await page.goto('./?n=3');
  await page.getByText('Watch the search run out of squares').press('Enter');
  await expect(page.getByRole('tabpanel')).toBeFocused();
  await expect(page.getByLabel('Step number')).toHaveValue('0');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByLabel('Step number')).toHaveValue('1');
});

test('Up in the solution field goes on from what was typed', async ({ page }) => {
  await page.goto('./');
  await expectSolutions(page);
  await page.getByLabel('Solution number').fill('40');
  await page.keyboard.press('ArrowUp');
  await expect(page).toHaveURL(/solution=41$/);
});

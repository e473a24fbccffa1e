// Links, pictures, snippets and the address all hold what is on show.
import { copyFile, readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';

import type { Page } from '@playwright/test';

import { inRoot } from '../../tools/build/paths.ts';
import { expect, test } from '../support/browser.ts';
import { expectSolutions } from '../support/embedding.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const stepShown = async (page: Page) =>
  Number(await page.getByRole('slider', { name: 'Step' }).inputValue());
const stepOf = (address: string | null) => Number(/step=(\d+)/.exec(address ?? '')?.[1] ?? 0);

async function untilPlayed(page: Page): Promise<void> {
  await expect.poll(() => stepShown(page)).toBeGreaterThanOrEqual(3);
}

test('a playing search is shared, reloaded and returned to where it is', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await page.goto('./?tab=search&autoplay=true');
  await button(page, 'Share').click();
  await untilPlayed(page);
  await button(page, 'Copy link').click();
  await expect.poll(async () => stepOf(await clipboard())).toBeGreaterThanOrEqual(3);
  await button(page, 'Copy as text').click();
  await expect.poll(clipboard).toMatch(/^Q\.{7}\n/);
  const saving = page.waitForEvent('download');
  await button(page, 'Save SVG').click();
  expect(await readFile(await (await saving).path(), 'utf8')).toMatch(/on row 1, column 1/);
  const embed = await page.getByRole('link', { name: 'Embed', exact: true }).getAttribute('href');
  expect(stepOf(embed)).toBeGreaterThanOrEqual(3);

  await page.goto('./?tab=search');
  await button(page, 'Play').click();
  await untilPlayed(page);
  await page.reload();
  await untilPlayed(page);
  const reloaded = await stepShown(page);
  await button(page, 'Play').click();
  await expect.poll(() => stepShown(page)).toBeGreaterThan(reloaded);
  await page.getByRole('tab', { name: 'All solutions' }).click();
  await page.goBack();
  await expect.poll(() => stepShown(page)).toBeGreaterThan(reloaded);
});

test('the address drops #story, and the article’s links keep the theme', async ({ page }) => {
  await page.goto('./?theme=dark');
  await page.getByRole('link', { name: 'The story' }).click();
  await button(page, 'Next solution').click();
  await expect(page).toHaveURL(/\?solution=2&theme=dark$/);
  await page.getByRole('link', { name: 'Try to find one yourself' }).click();
  await expect(page).toHaveURL(/\?tab=play&theme=dark$/);
});

test('the builder’s snippets hold what was chosen, or say what they leave out', async ({
  page,
}) => {
  await page.goto('builder.html?tab=search');
  await page.getByLabel('public address').fill('example.org/queens');
  await expect(page.getByText(/needs CORS/)).toBeVisible();
  const snippet = page.getByLabel('The element snippet', { exact: true });
  await page.getByText('More choices').click();
  await page.getByLabel('Play the search by itself').check();
  await untilPlayed(page);
  await expect(snippet).toHaveValue(/autoplay/);
  await expect(snippet).not.toHaveValue(/step=/);

  await page.getByRole('tab', { name: 'Try it yourself' }).click();
  await page.getByRole('gridcell', { name: /^a1/ }).click();
  await expect(page.getByText('The snippets leave out')).toBeVisible();
  await button(page, 'Fix it as the position').click();
  await expect(snippet).toHaveValue(/position="8\/8\/8\/8\/8\/8\/8\/Q7"/);
  await expect(page.getByText('The snippets leave out')).toHaveCount(0);

  await button(page, 'Save the picture').click();
  await expect(page.getByLabel('Alt text')).toHaveValue(/8 by 8/);
  await page.getByLabel('uploaded picture').fill('example.org/eight.png');
  await expect(snippet).toHaveValue(/eight\.png/);
  await button(page, 'Larger board').click();
  await expect(page.getByText('The board has changed since the picture')).toBeVisible();
  await expect(snippet).not.toHaveValue(/eight\.png|8 by 8/);
});

test('the single file, under any name, offers no link that leads nowhere', async ({ page }) => {
  const renamed = test.info().outputPath('index.html');
  await copyFile(inRoot('dist/site/peaceful-queens.html'), renamed);
  await page.goto(pathToFileURL(renamed).href);
  await expectSolutions(page);
  await button(page, 'Share').click();
  await expect(button(page, 'Save PNG')).toBeVisible();
  await expect(page.getByText(/Copy link|Embed/).filter({ visible: true })).toHaveCount(0);
});

test('a view’s words use the labels of its board', async ({ page }) => {
  const board = page.locator('[part~=board]').first();
  await page.goto('./');
  await expect(page.locator('.status')).toContainText(/Columns.*1 5 8 6 3 7 2 4/s);
  await expect(board).not.toContainText('h');
  await page.goto('./?labels=chess');
  await expect(page.locator('.status')).toContainText('a8 e7 h6 f5 c4 g3 b2 d1');
  await expect(board).toContainText('h');
  await page.goto('./?labels=chess&tab=search&step=2');
  await expect(page.locator('.sentence')).toContainText('a7 is rejected: the queen in row 8');
  await page.goto('./?labels=numbers&tab=play');
  for (const name of ['row 1, column 1', 'row 2, column 2']) {
    await page.getByRole('gridcell', { name }).click();
  }
  await expect(page.locator('.detail')).toContainText(/ow 1, column 1 and row 2, column 2 share/);
  await page.goto('./?labels=chess&tab=count');
  await page.getByText('Table of subproblems').click();
  await expect(page.locator('.start-board')).toContainText('Queens on a8 c7 e6.');
});

test('leaving the genuinely different ones for a relative is said', async ({ page }) => {
  await page.goto('./?unique=true');
  await expectSolutions(page, 12);
  await page.locator('.family').getByRole('button').nth(3).click();
  await expect(page.getByText('so all the solutions are listed again')).toBeVisible();
  await expectSolutions(page);
});

test('a refused step leaves the field, and its message goes when play begins', async ({ page }) => {
  await page.goto('./?tab=search&step=4');
  await expect(page.getByLabel('Step number')).toHaveValue('4');
  await page.getByLabel('Step number').fill('soon');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('not “soon”');
  await expect(page.getByLabel('Step number')).toHaveValue('4');
  await button(page, 'Play').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

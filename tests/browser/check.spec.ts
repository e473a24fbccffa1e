// The Check panel and `check` from script, as a teacher uses them.
import { readFile } from 'node:fs/promises';
import type { Locator } from '@playwright/test';

import { openApi } from '../support/api.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { openChecker } from '../support/play.ts';

const status = (tab: Locator) => tab.locator('n-queens-play .status');
const press = (tab: Locator, name: string) =>
  tab.getByRole('button', { name, exact: true }).press('Enter');

async function openCheck(tab: Locator): Promise<Locator> {
  await openChecker(tab);
  return tab.getByLabel('Boards to check');
}

test('holds each text to what is expected, and saves every finding', async ({ widget, page }) => {
  const tab = await widget({ tab: 'play' });
  const field = await openCheck(tab);
  await field.fill('5 3 1 4 2\n4 1 3 5 2');
  await expect(status(tab)).toContainText('8 missing');
  await tab.getByLabel('Expect').selectOption('unique');
  await expect(status(tab)).toContainText('Each family is there once');
  await tab.getByLabel('Expect').selectOption('all');
  await field.fill('[0, 2, 5, 7, 1, 3, 8, 6, 4]');
  await expect(status(tab)).toContainText('351 missing');
  await expect(tab.getByRole('list', { name: 'Missing' })).toContainText('0 2 6 1 7 4 8 3 5');
  await expectAccessible(page);

  const saved = page.waitForEvent('download');
  await press(tab, 'Save the findings');
  const report = await readFile(await (await saved).path(), 'utf8');
  expect(report.match(/^Missing: /gm)).toHaveLength(351);
});

test('gives no verdict while in doubt, and forgets a choice with its text', async ({ widget }) => {
  const tab = await widget({ tab: 'play' });
  const field = await openCheck(tab);
  await field.fill('1,2,3,4\n2,4,1,3\n3,1,4,2');
  await expect(status(tab)).toContainText('can be read two ways');
  await press(tab, 'Text');
  await expect(status(tab)).toContainText('All 2 are right');
  await tab.getByText('Read it another way').press('Enter');
  await tab.getByLabel('Size of this board').selectOption('6');
  await expect(status(tab)).toContainText('4 missing');
  await field.fill('1 5 8 6 3 7 2 4');
  await expect(status(tab)).toContainText('A solution');
});

test('takes a large paste, and clears it', async ({ widget }) => {
  const tab = await widget({ tab: 'play' });
  const field = await openCheck(tab);
  await field.evaluate((element) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '2 4 1 3\n'.repeat(10_000));
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  });
  await expect(status(tab)).toContainText('9,999 repeated');
  await press(tab, 'Clear');
  await expect(status(tab)).toContainText('Check an answer');
});

test('the script API takes an expectation, and up to 32 MB', async ({ page }) => {
  const api = await openApi(page);
  const found = await api.evaluate(async ({ check }) => ({
    all: await check('[1, 3, 0, 2]', { expect: 'all' }),
    unique: await check('[1, 3, 0, 2]', { expect: 'unique' }),
    marks: await check('.X..\n...X\nX...\n..X.'),
    full: await check('2 4 1 3'.padEnd(32_000_000)),
    over: await check('♛'.repeat(11_000_000)).catch(String),
    unknown: await check('2 4 1 3', { expect: 'some' as 'all' }).catch(String),
  }));
  expect(found).toMatchObject({
    all: { kind: 'list', ok: false, missing: [{ columns: [3, 1, 4, 2], text: '2 0 3 1' }] },
    unique: { ok: true },
    marks: { ok: true },
    full: { ok: true },
    over: 'SyntaxError: The text is larger than the limit of 32 MB.',
    unknown: expect.stringMatching(/^RangeError.*expect/),
  });
});

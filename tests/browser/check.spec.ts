// The Check panel and `check` from script, as a teacher uses them.
import type { Locator } from '@playwright/test';

import { openApi } from '../support/api.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { openChecker, saved } from '../support/play.ts';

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

  const report = (await saved(page, 'Save the findings')).toString();
  expect(report.match(/^Missing: /gm)).toHaveLength(351);
});

test('gives no verdict while in doubt, and forgets a choice with its text', async ({ widget }) => {
  const tab = await widget({ tab: 'play' });
  const field = await openCheck(tab);
  await field.fill('1,2,3,4\n2,4,1,3\n3,1,4,2');
  await expect(status(tab)).toContainText('can be read two ways');
  await press(tab, 'Text');
  await expect(status(tab)).toContainText('All 2 are right');
  await field.fill('1,2,3,4\n3,1,4,2\n2,4,1,3');
  await expect(status(tab)).toContainText('can be read two ways');
});

test('marks several files once the exercise is named, and saves the marks', async ({
  widget,
  page,
}) => {
  const tab = await widget({ tab: 'play' });
  await openCheck(tab);
  const file = (name: string, text: string, encoding: BufferEncoding = 'utf8') => ({
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(text, encoding),
  });
  await tab
    .locator('[type=file]')
    .setInputFiles([
      file('<b>=.txt', '3 1 4 2'),
      file('ada.txt', '\ufeff2 4 1 3\r\n', 'utf16le'),
      file('empty.txt', ''),
    ]);
  await expect(status(tab)).toContainText('Choose what to expect and give the size');
  await tab.getByLabel('Expect').selectOption('one');
  await tab.locator('.exercise input').fill('4');
  await expect(status(tab)).toContainText('2 of 3 pass');
  await tab.getByText('Given position').press('Enter');
  await tab.getByRole('textbox', { name: 'Given position' }).fill('b4');
  await expect(status(tab)).toContainText('1 of 3 passes');
  await press(tab, '<b>=.txt Fail');
  await expect(tab.getByText('The given queen on b4 is not there.')).toBeVisible();
  await expectAccessible(page);
  expect((await saved(page, 'Save the marks as CSV')).toString().split('\n').slice(1, 3)).toEqual([
    '<b>=.txt,fail,4,1,0,1,0,,Line 1: it lacks the given queen on b4',
    'ada.txt,pass,4,1,1,0,0,,',
  ]);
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

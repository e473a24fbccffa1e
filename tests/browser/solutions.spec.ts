import type { Locator } from '@playwright/test';

import type * as Api from '../../web/index.ts';
import { FONTS } from '../../web/ui/palette.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';

const field = (element: Locator): Locator => element.getByLabel('Solution number');
const tickBox = (element: Locator): Locator => element.getByLabel('Only genuinely different');

async function type(element: Locator, text: string): Promise<void> {
  await field(element).fill(text);
  await field(element).press('Enter');
}

async function expectShown(element: Locator, number: string, list: string): Promise<void> {
  await expect(element.locator('.list')).toHaveText(`Solution ${number}: ${list}`);
  await expect(field(element)).toHaveValue(number);
}

test('buttons, keys, slider, field and gallery all choose a solution', async ({ widget, page }) => {
  const element = await widget();
  await expectShown(element, '1', '1 5 8 6 3 7 2 4');
  await expect(element.locator('[part=board] svg')).toHaveAccessibleName(
    /row 1, column 1; row 2, column 5; row 3, column 8;/,
  );
  await expect(element.getByText('of 92', { exact: true })).toBeVisible();
  await element.getByRole('button', { name: 'Next solution' }).click();
  await expectShown(element, '2', '1 6 8 3 7 4 2 5');
  await page.keyboard.press('ArrowRight');
  await expectShown(element, '3', '1 7 4 6 8 2 5 3');
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowRight');
  await expectShown(element, '92', '8 4 1 3 6 2 7 5');
  await element.getByRole('slider').fill('4');
  await expectShown(element, '4', '1 7 5 8 2 4 6 3');
  await element.getByRole('button', { name: 'Solution 5', exact: true }).click();
  await expectShown(element, '5', '2 4 6 8 3 1 7 5');
  await page.keyboard.press('ArrowLeft');
  await expect(element.getByRole('button', { name: 'Solution 4', exact: true })).toBeFocused();
  await type(element, ' #91 ');
  await expectShown(element, '91', '8 3 1 6 2 5 7 4');
  await expect(element).toHaveAttribute('solution', '91');
});

test('a bad number gets the range, and loses nothing', async ({ widget }) => {
  const element = await widget({ solution: 2 });
  await expect(element.getByText('of 92', { exact: true })).toBeVisible();
  for (const text of ['0', '93', '8.5', '<b>abc']) {
    await type(element, text);
    await expect(element.getByRole('alert')).toContainText(`from 1 to 92, not “${text}”`);
    await expect(field(element)).toHaveValue(text);
    await expect(element.locator('.list')).toContainText('1 6 8 3 7 4 2 5');
  }
  await type(element, '2');
  await expect(element.getByRole('alert')).toHaveCount(0);
  await element.evaluate((host) => host.setAttribute('solution', '5000'));
  await expect(element.getByRole('alert')).toContainText(
    '92 solutions, so there is no number 5,000',
  );
  await expectShown(element, '92', '8 4 1 3 6 2 7 5');
});

test('the tick box keeps to the family, and the relatives explain the total', async ({
  widget,
}) => {
  const element = await widget({ solution: 92 });
  await expectShown(element, '92', '8 4 1 3 6 2 7 5');
  await tickBox(element).check();
  await expectShown(element, '1', '1 5 8 6 3 7 2 4');
  await expect(element.getByText('of 12', { exact: true })).toBeVisible();
  await expect(element.getByText('92 = 11 × 8 + 4')).toBeVisible();
  await element.getByRole('button', { name: 'a family of 4' }).click();
  await expectShown(element, '10', '3 5 2 8 1 7 4 6');
  await expect(element.getByRole('button', { name: 'the same as' })).toHaveCount(4);
  await element.getByRole('button', { name: 'Flipped left to right' }).click();
  await expectShown(element, '79', '6 4 7 1 8 2 5 3');
  await expect(tickBox(element)).not.toBeChecked();
});

test('sizes 2 and 3 have none, and lead to the search', async ({ widget }) => {
  const element = await widget({ n: 1 });
  await expectShown(element, '1', '1');
  for (const n of [2, 3]) {
    await element.getByRole('button', { name: 'Larger board' }).click();
    await expect(element.getByText(`There is no solution for ${n} queens.`)).toBeVisible();
  }
  const link = element.getByRole('link', { name: 'Watch the search' });
  await expect(link).toHaveAttribute('href', /\/some\/folder\/\?n=3&tab=search$/);
  await link.click();
  await expect(element.getByRole('tab', { selected: true })).toHaveText('Watch it search');
  await expect(element).toHaveAttribute('n', '3');
  await expect(element.page()).toHaveURL(/blank\.html$/);

  const siteless = await widget({ n: 2, site: 'none' });
  await siteless.getByRole('button', { name: 'Watch the search' }).click();
  await expect(siteless.getByRole('tab', { selected: true })).toHaveText('Watch it search');
});

test('a far jump shows progress, stops, and leaves nothing stale', async ({ widget }) => {
  const element = await widget({ n: 16 });
  const first = '1 3 5 2 13 9 14 12 15 6 16 7 4 11 8 10';
  await expectShown(element, '1', first);
  await expect(element.getByText('of 14,772,512')).toBeVisible();
  await type(element, '7,000,000');
  await expect(element.getByRole('progressbar')).toBeVisible();
  await element.getByRole('button', { name: 'Stop' }).click();
  await expectShown(element, '1', first);
  await type(element, '14772512');
  await expectShown(element, '14,772,512', '16 14 12 15 4 8 3 5 2 11 1 10 13 6 9 7');
  await type(element, '7000000');
  await expect(element.getByRole('progressbar')).toBeVisible();
  await element.getByLabel('Board size').fill('6');
  await element.getByLabel('Board size').press('Enter');
  await expectShown(element, '1', '2 4 6 1 3 5');
  await expect(element.getByRole('progressbar')).toBeHidden();
});

test('a jump is done again when its worker has died', async ({ widget, page }) => {
  const element = await widget({ n: 12 });
  await expect(element.getByText('of 14,200')).toBeVisible();
  const [doomed] = page.workers();
  const replaced = page.waitForEvent('worker');
  await doomed?.evaluate('addEventListener("message", () => close())');
  await type(element, '14200');
  await expectShown(element, '14,200', '12 10 8 5 3 1 7 2 11 6 4 9');
  await element.getByRole('slider').press('Home');
  await expectShown(element, '1', '1 3 5 8 10 12 6 11 2 7 9 4');
  expect(page.workers()).toEqual([await replaced]);
});

test('the layout tests see the wide fonts', async ({ widget, page, context }) => {
  test.skip(process.platform !== 'linux', 'Only Linux lets the tests choose the fonts.');
  await widget();
  const session = await context.newCDPSession(page);
  await session.send('DOM.enable');
  await session.send('CSS.enable');
  const { root } = await session.send('DOM.getDocument');
  for (const [token, family] of [
    ['font', 'DejaVu Sans'],
    ['serif', 'DejaVu Serif'],
  ] as const) {
    await page.locator('h1').evaluate((h1, font) => {
      h1.style.fontFamily = font;
      h1.getBoundingClientRect();
    }, FONTS[token]);
    const node = await session.send('DOM.querySelector', { nodeId: root.nodeId, selector: 'h1' });
    const { fonts } = await session.send('CSS.getPlatformFontsForNode', node);
    expect(fonts).toMatchObject([{ familyName: family }]);
  }
});

test('is accessible and fits at 320 px, in light and dark', async ({ widget, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const element = await widget({ n: 16, solution: 14_772_512 });
  await expect(element.locator('.list')).toContainText('16 14');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await type(element, 'abc');
  await expectAccessible(page);
});

test('the script API lists, identifies and refuses', async ({ page }) => {
  await page.goto('blank.html');
  const found = await page.evaluate(async () => {
    const api = (await import(new URL('n-queens.js', location.href).href)) as typeof Api;
    const all = async (...given: Parameters<typeof api.solutions>): Promise<string[]> => {
      const lists = [];
      for await (const list of api.solutions(...given)) lists.push(list.join(' '));
      return lists;
    };
    const refused = [
      ...[0, -1, 50, 8.5, 'abc'].map((n) => all(n as number)),
      all(8, { signal: AbortSignal.abort('stopped') }),
      api.identifySolution([1, 2, 3, 4]),
      api.relatives([2, 4, 1, 3.5]),
    ].map((promise) => promise.then(() => 'accepted', String));
    return {
      counts: [
        new Set(await all(11)).size,
        (await all(11, { unique: true })).length,
        (await all(3)).length,
      ],
      tail: await all(6, { from: 3 }),
      identity: await api.identifySolution([6, 4, 7, 1, 8, 2, 5, 3]),
      relatives: await api.relatives([2, 4, 1, 3]),
      refusals: await Promise.all(refused),
    };
  });
  const badSize: unknown = expect.stringMatching(/^RangeError: The size .* from 1 to 16/);
  expect(found).toEqual({
    counts: [2680, 341, 0],
    tail: ['4 1 5 2 6 3', '5 3 1 6 4 2'],
    identity: { number: 79, total: 92n, uniqueNumber: 10, uniqueTotal: 12n },
    relatives: [
      [2, 4, 1, 3],
      [3, 1, 4, 2],
    ],
    refusals: [
      ...Array.from({ length: 5 }, () => badSize),
      'stopped',
      'RangeError: The queens in rows 1 and 2 attack each other.',
      expect.stringContaining('TypeError: A solution must be an array of whole numbers'),
    ],
  });
});

// The real pages in narrow columns, with large text, and on a phone on its side.
import type { Page } from '@playwright/test';

import { expect, test } from '../support/browser.ts';
import { press } from '../support/play.ts';
import { layoutFaults, setBrowserFont } from '../support/layout.ts';

/** Each address, with some text that shows when it has finished drawing. */
const PAGES = {
  './': 'of 92',
  './?n=10': 'of 724',
  './?n=14&solution=365596': 'of 365,596',
  './?tab=search&n=12&step=2000': 'Step',
  './?tab=search&method=hill-climbing&step=3': 'Restarts',
  './?tab=count&n=27': 'anyway',
  './?tab=count&n=14': '45,752 are',
  './?tab=play&position=a1,b2': 'Hint',
};

async function openDisclosures(page: Page): Promise<void> {
  for (const summary of await page.locator('summary').all()) {
    await summary.evaluate((one) => one.parentElement?.setAttribute('open', ''));
  }
  for (const details of await page.locator('details').all()) {
    await expect(details.locator(':scope > :not(summary, :empty)').first()).toBeAttached();
  }
}

for (const [width, font] of [
  [240, 16],
  [300, 16],
  [320, 20],
  [320, 32],
  [1280, 32],
] as const) {
  test(`all is readable at ${width} px with a font of ${font} px`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width, height: 700 });
    await setBrowserFont(page, font);
    const faults: string[] = [];
    const look = async (where: string) =>
      faults.push(...(await layoutFaults(page)).map((fault) => `${where} ${fault}`));
    for (const [address, text] of Object.entries(PAGES)) {
      await page.goto(address);
      await expect(page.locator('#panel').getByText(text).first()).toBeAttached();
      await openDisclosures(page);
      await look(address);
    }
    await page.goto('builder.html');
    await page.getByLabel('public address').fill('example.org');
    await look('builder');
    await page.goto('./?tab=play');
    for (const name of [
      'New challenge',
      'More',
      'Set your own challenge',
      'Play it',
      'Check an answer',
    ]) {
      await press(page, name);
      await look(name);
    }
    expect(faults).toEqual([]);
  });
}

test('text grows with the browser’s font', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  const sizes = async (font: number) => {
    await setBrowserFont(page, font);
    await page.goto('./?tab=search&step=9');
    const texts = ['.sentence', 'article table td', '[role=tab]', '.heading p'];
    const size = (text: Element) => parseFloat(getComputedStyle(text).fontSize);
    return Promise.all(texts.map((text) => page.locator(text).first().evaluate(size)));
  };
  const usual = await sizes(16);
  for (const [index, size] of (await sizes(32)).entries()) {
    expect(size).toBeCloseTo(2 * (usual[index] ?? 0));
  }
});

for (const tab of ['solutions', 'search', 'play']) {
  test(`the board of ${tab} fits a phone on its side`, async ({ page }) => {
    for (const width of [568, 667, 844]) {
      await page.setViewportSize({ width, height: 340 });
      await page.goto(`./?tab=${tab}`);
      await expect(page.locator('[part~=board]').first()).toBeInViewport({ ratio: 1 });
    }
  });
}

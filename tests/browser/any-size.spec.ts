// Boards too large to list or to count, on the real page.
import type { Page } from '@playwright/test';

import type * as Api from '../../web/index.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { openChecker, press, saved } from '../support/play.ts';

const picture = (page: Page) => page.locator('canvas');

/** The share of the picture's middle that has the accent's colour. */
function accentShare(page: Page): Promise<number> {
  return picture(page).evaluate((canvas: HTMLCanvasElement) => {
    const [start, side] = [canvas.width * 0.49, Math.round(canvas.width * 0.07)];
    const { data = [] } = canvas.getContext('2d')?.getImageData(start, start, side, side) ?? {};
    const accented = (_: number, at: number) =>
      at % 4 === 0 && data[at] === 0x0b && data[at + 1] === 0x64;
    return [...data].filter(accented).length / side ** 2;
  });
}

test('a million queens can be explored, linked, saved and checked', async ({ page }) => {
  await page.goto('./');
  const width = (await page.locator('.size').boundingBox())?.width ?? 0;
  await page.locator('#size').fill('1 000 000');
  await page.locator('#size').press('Enter');
  await expect(page.getByText(/Found by repair from seed 1, and checked, in \d/)).toBeVisible();
  await expect(page.locator('#size')).toHaveValue('1,000,000');
  expect((await page.locator('.size').boundingBox())?.width).toBeCloseTo(width, 0);
  await press(page, 'Another');
  await expect(page).toHaveURL(/\?n=1000000&seed=2$/);
  await page.reload();

  // The row may be asked for before there is a solution.
  await page.getByLabel('Go to row').fill('500,000');
  await page.getByLabel('Go to row').press('Enter');
  await expect(picture(page)).toHaveAttribute('aria-label', /rows 499,994 to 500,006/);
  await expect.poll(() => accentShare(page)).toBeGreaterThan(0.1);
  await page.getByText('The list, to read').click();
  const list = (await saved(page, 'Text')).toString();
  const column = list.split(' ')[499_999] ?? '';
  await expect(page.locator('.marked')).toContainText(Number(column).toLocaleString('en-US'));
  await expect(page.getByRole('group', { name: /rows 500,000 to 500,999/ })).toContainText(column);
  expect((await saved(page, 'PNG')).subarray(1, 4).toString()).toBe('PNG');
  const csv = await saved(page, 'CSV');
  await expectAccessible(page);

  await page.goto('./?tab=play');
  await openChecker(page);
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: csv });
  await expect(page.getByText('1,000,000 queens, and no clash.')).toBeVisible();
  await page.getByLabel('Boards to check').fill(Array.from({ length: 40 }, (_, row) => row).join());
  await expect(page.getByRole('list', { name: 'Clashes' })).toContainText('(0, 0) and (1, 1)');
});

test('the picture zooms by keys, mouse and touch, and lets the page scroll', async ({
  page,
  context,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./?n=900&staircase');
  await expect(page.getByText('Given by a formula')).toBeVisible();
  const inView = async (): Promise<number[]> => {
    const label = (await picture(page).getAttribute('aria-label')) ?? '';
    return /rows (\d+) to (\d+)/.exec(label)?.slice(1).map(Number) ?? [1, 900];
  };
  const lines = async () => inView().then(([from = 0, to = 0]) => to - from + 1);
  const scrolled = () => page.evaluate(() => scrollY);

  await page.getByRole('group', { name: /Plus and minus zoom/ }).press('+');
  await expect.poll(lines).toBeLessThan(303);
  const [top = 0] = await inView();
  await page.keyboard.press('ArrowDown');
  await expect.poll(async () => (await inView())[0]).toBe(top + 75);
  await page.mouse.move(300, 400);
  await page.mouse.down();
  await page.mouse.move(300, 500, { steps: 2 });
  await page.mouse.up();
  await expect.poll(async () => (await inView())[0]).toBeLessThan(top + 20);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await expect.poll(lines).toBeLessThan(210);
  expect(await scrolled()).toBe(0);
  await page.mouse.wheel(0, 60);
  await expect.poll(scrolled).toBe(60);

  const touch = await context.newCDPSession(page);
  await touch.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 2 });
  await page.reload();
  await expect(page.getByText('Given by a formula')).toBeVisible();
  const drag = async (fingers: (step: number) => { x: number; y: number }[]) => {
    for (let step = 0; step <= 8; step++) {
      const type = step === 0 ? 'touchStart' : 'touchMove';
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints: fingers(step) });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  await drag((step) => [-1, 1].map((way) => ({ x: 330 + way * (30 + 10 * step), y: 350 })));
  await expect.poll(lines).toBeLessThan(450);
  const before = await scrolled();
  await drag((step) => [{ x: 330, y: 450 - 20 * step }]);
  await expect.poll(scrolled).toBeGreaterThan(before + 50);
});

test('a pinch ends on a queen, and the way out from her never blanks the board', async ({
  page,
  context,
}) => {
  const touch = await context.newCDPSession(page);
  await touch.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 2 });
  await page.goto('./?n=1000000&staircase');
  await expect(page.getByText('Given by a formula')).toBeVisible();
  for (let pinch = 0; pinch < 5; pinch++) {
    for (const [step, gap] of [10, 40, 130].entries()) {
      const touchPoints = [-gap, gap].map((way) => ({ x: 330 + way, y: 350 }));
      await touch.send('Input.dispatchTouchEvent', {
        type: step ? 'touchMove' : 'touchStart',
        touchPoints,
      });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  await expect(page.getByRole('button', { name: 'Zoom in' })).toBeDisabled();
  await page.getByText('The list, to read').click();
  const columns = (await saved(page, 'Text')).toString().split(' ').map(Number);
  const label = (await picture(page).getAttribute('aria-label')) ?? '';
  const [top = 0, bottom = 0, left = 0, right = 0] = (
    label.split('In view')[1]?.match(/\d[\d,]*/g) ?? []
  ).map((it) => Number(it.replaceAll(',', '')));
  expect(columns.slice(top - 1, bottom).filter((it) => it >= left && it <= right)).not.toEqual([]);

  await page.getByLabel('Go to row').fill('250,000');
  await page.keyboard.press('Enter');
  await expect(picture(page)).toHaveAttribute('aria-label', /rows 249,99\d to 250,00\d/);
  const labels = await picture(page).evaluateHandle((canvas) => {
    const all: string[] = [];
    new MutationObserver(() => all.push(canvas.ariaLabel ?? '')).observe(canvas, {
      attributes: true,
    });
    return all;
  });
  await press(page, 'The whole board');
  await expect(picture(page)).not.toHaveAttribute('aria-label', /In view/);
  const onTheWay = (await labels.jsonValue()).filter((it) => /In view: rows \d/.test(it));
  expect(onTheWay.length).toBeGreaterThan(1);
});

test('the fields show what is typed, and drop an error that is out of date', async ({ page }) => {
  await page.goto('./?n=100');
  const size = page.locator('#size');
  await size.fill('1,000,00');
  expect(await size.evaluate((field) => field.scrollWidth - field.clientWidth)).toBe(0);
  await size.press('Enter');
  await expect(page.getByRole('alert')).toContainText('not “1,000,00”');
  await size.fill('100');
  await size.press('Enter');
  const row = page.getByLabel('Go to row');
  for (const goOn of [
    () => press(page, 'Another'),
    () => press(page, 'Zoom in'),
    () => row.press('ArrowUp'),
  ]) {
    await expect(page.getByText('and checked')).toBeVisible();
    await row.fill('101');
    await row.press('Enter');
    await expect(page.getByRole('alert')).toContainText('not “101”');
    await goOn();
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expect(row).not.toHaveValue('101');
  }
});

test('a large board is light in print, and its SVG has squares', async ({ page }) => {
  await page.goto('./?n=20&theme=dark');
  await expect(page.getByText('and checked')).toBeVisible();
  const corner = await picture(page).evaluate((canvas: HTMLCanvasElement) => {
    dispatchEvent(new Event('beforeprint'));
    return [...(canvas.getContext('2d')?.getImageData(0, 0, 1, 1).data ?? [])];
  });
  expect(corner).toEqual([0xfc, 0xfa, 0xf5, 0xff]);
  for (const n of [20, 60]) {
    await page.goto(`./?n=${n}`);
    await expect(page.getByText('and checked')).toBeVisible();
    await press(page, 'Share');
    expect((await saved(page, 'Save SVG')).toString()).toContain('#d6c5a0');
  }
});

test('Count estimates what it cannot count, and keeps that apart from the counts', async ({
  page,
}) => {
  await page.goto('./?tab=count&n=500');
  await expect(page.getByText('Nobody knows.')).toBeVisible();
  await press(page, 'Use size 100');
  await press(page, 'Estimate by sampling');
  await expect(page.locator('.about')).toContainText(/About\s+\d.*10117, give or take \d/);
  await press(page, 'Use size 28');
  await expect(page.locator('.about')).toHaveCount(0);
  await expect(page.getByText('command counts about three times as fast')).toBeVisible();
  const placeOf = (name: string) =>
    page.getByRole('button', { name }).evaluate((it) => it.getBoundingClientRect().top + scrollY);
  const place = await placeOf('Estimate by sampling');
  await press(page, 'Estimate by sampling');
  await expect(page.locator('.about')).toContainText(/2\.[56].*1018, give or take 0\.\d+%/);
  expect(await placeOf('Stop sampling')).toBeCloseTo(place, 0);
  await press(page, 'Stop sampling');
  await expect(page.locator('.approximation')).toContainText('not a count');
  await expect(page.locator('table.sizes')).not.toContainText(
    /2\.[56]\d*\s*×|2,[56]\d\d(,\d{3}){5}/,
  );
  await expectAccessible(page);
});

test('the script API takes any size', async ({ page }) => {
  await page.goto('blank.html');
  const found = await page.evaluate(async () => {
    const api = (await import(new URL('n-queens.js', location.href).href)) as typeof Api;
    const large = await api.solve('', { n: 50_000 });
    return {
      verdict: await api.check(JSON.stringify(large)),
      small: await Promise.all(
        [{ n: 8 }, { n: 8, seed: 2 }, { n: 3, seed: 2 }].map((o) => api.solve('', o)),
      ),
      estimate: await api.approximateCount(24, { seed: 1, samples: 200 }),
      refusals: await Promise.all(
        [
          api.solve('', { n: 1_000_001 }),
          api.solve('a1', { n: 40 }),
          api.solve('a1', { n: 8, seed: 1 }),
          api.approximateCount(101),
          api.approximateCount(100, { signal: AbortSignal.abort('enough') }),
        ].map((call) => call.catch(String)),
      ),
    };
  });
  expect(found).toMatchObject({
    verdict: { kind: 'board', ok: true, n: 50_000, clashes: [] },
    small: [[1, 5, 8, 6, 3, 7, 2, 4], [3, 7, 2, 8, 5, 1, 4, 6], null],
    refusals: [
      expect.stringContaining('from 1 to 1000000'),
      expect.stringContaining('position must be a whole number from 1 to 32'),
      expect.stringContaining('for the empty board'),
      expect.stringContaining('from 1 to 100,'),
      'enough',
    ],
  });
  const { value, error } = found.estimate;
  expect(Math.abs(value - 227_514_171_973_736)).toBeLessThan(3 * error);
});

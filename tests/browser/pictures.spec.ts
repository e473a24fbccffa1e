// Pictures for where scripts cannot go.
import { readFile } from 'node:fs/promises';

import type { Page } from '@playwright/test';

import type { NQueensElement } from '../../web/index.ts';
import { expect, test } from '../support/browser.ts';
import { expectSolutions } from '../support/embedding.ts';
import { press, saved, status } from '../support/play.ts';

/** By the browser's own decoder: the number of frames, and whether the last has the accent's colour. */
function decodeGif(page: Page, bytes: Buffer): Promise<{ frames: number; accented: boolean }> {
  return page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: 'image/gif' });
    await decoder.tracks.ready;
    const frames = decoder.tracks.selectedTrack?.frameCount ?? 0;
    const context = new OffscreenCanvas(400, 400).getContext('2d');
    context?.drawImage((await decoder.decode({ frameIndex: frames - 1 })).image, 0, 0);
    const pixels = context?.getImageData(0, 0, 400, 400).data ?? [];
    const accented = pixels.some(
      (red, at) => at % 4 === 0 && red < 30 && (pixels[at + 1] ?? 0) > 80,
    );
    return { frames, accented };
  }, bytes.toString('base64'));
}

test('the search for six is a GIF of under 2 MB, and a longer one is refused', async ({ page }) => {
  await page.goto('./?n=6&tab=search');
  await press(page, 'Share');
  const field = page.getByLabel('Animate from here to step');
  await expect(field).toHaveAttribute('placeholder', '197');
  await field.fill('200');
  await field.press('Enter');
  await expect(page.getByRole('alert')).toContainText('at most 200 frames');
  await field.fill('');
  await press(page, 'Save GIF');
  await expect(page.getByRole('progressbar', { name: 'Making the GIF' })).toBeVisible();
  await press(page, 'Stop');
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save GIF' }).dblclick();
  const gif = await readFile(await (await saving).path());
  expect(gif.length).toBeLessThan(2e6);
  expect(await decodeGif(page, gif)).toEqual({ frames: 198, accented: true });
});

test('a sheet has every solution, or every different one', async ({ page }) => {
  await page.goto('./');
  await expectSolutions(page);
  await press(page, 'Share');
  const queensIn = async () =>
    (await saved(page, 'Sheet as SVG')).toString().match(/class="fill-plain"/g)?.length;
  expect(await queensIn()).toBe(92 * 8);
  await page.getByLabel('Only genuinely different').check();
  await expectSolutions(page, 12);
  expect(await queensIn()).toBe(12 * 8);
  expect((await saved(page, 'Sheet as PNG')).subarray(1, 4).toString()).toBe('PNG');
});

test('alt text has the clashes, the numbers and the sentence', async ({ widget }) => {
  const element = await widget({
    tab: 'search',
    n: 4,
    method: 'min-conflicts',
    position: '1 1 4 2',
    labels: 'chess',
  });
  await expect(element.locator('.sentence')).toContainText('is given');
  const description = await element.evaluate(
    async (it: NQueensElement) => (await it.picture('svg'))?.description,
  );
  expect(description).toMatch(
    /Clashes: a4 with a3\..*from the top: queen 3 0 1; queen .*Step 0\. The first board is given/,
  );
});

test('a challenge prints on one page', async ({ page }) => {
  await page.goto('./?daily');
  await expect(status(page)).toContainText('Today');
  expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});

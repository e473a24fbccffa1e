import { readFile } from 'node:fs/promises';

import { expect, expectAccessible, test } from '../support/browser.ts';
import { expectSolutions } from '../support/embedding.ts';

test('the PNG and the SVG show the same board', async ({ page, context, widget }) => {
  const element = await widget({ n: 6, tab: 'search', step: 20 });
  await element.getByRole('button', { name: 'Share' }).click();
  const save = async (name: string): Promise<Buffer> => {
    const saving = page.waitForEvent('download');
    await element.getByRole('button', { name }).click();
    return readFile(await (await saving).path());
  };
  const [png, svg] = [await save('Save PNG'), await save('Save SVG')];
  expect(svg.toString()).toMatch(/<title>6 by 6 board with queens on row 1, column 1/);
  expect(svg.toString()).toMatch(/>Step 20\. Row 6, column 5 is rejected.*<\/text>/);
  await expectAccessible(page);

  const sources = [
    `image/png;base64,${png.toString('base64')}`,
    `image/svg+xml;base64,${svg.toString('base64')}`,
  ];
  const differing = await (
    await context.newPage()
  ).evaluate(async (both) => {
    const [first = [], second = []] = await Promise.all(
      both.map(async (source) => {
        const image = Object.assign(new Image(), { src: `data:${source}` });
        await image.decode();
        const context = new OffscreenCanvas(1200, 1200).getContext('2d');
        context?.drawImage(image, 0, 0, 1200, (1200 * image.height) / image.width);
        return context?.getImageData(0, 0, 1200, 1200).data;
      }),
    );
    return (
      first.filter((value, at) => Math.abs(value - (second[at] ?? 0)) > 64).length / first.length
    );
  }, sources);
  // One queen covers about 0.007 of the picture.
  expect(differing).toBeLessThan(0.001);
});

test('a board is copied as text or as a link', async ({ page, context, widget, baseURL }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const element = await widget({ n: 4, solution: 2 });
  await expectSolutions(element, 2);
  await element.getByRole('button', { name: 'Share' }).click();
  const expectCopy = async (name: string, text: string): Promise<void> => {
    await element.getByRole('button', { name }).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  };
  await expectCopy('Copy as text', '3 1 4 2');
  await expectCopy('Copy link', `${baseURL}?n=4&solution=2`);

  await page.evaluate(() =>
    Object.assign(document.querySelector('n-queens') ?? {}, { tab: 'search', step: 1 }),
  );
  await expect(element.getByRole('img', { name: /a queen on row 1, column 1/ })).toBeVisible();
  await expectCopy('Copy as text', 'Q...\n....\n....\n....\n');
});

test('without a clipboard, the text is shown to copy by hand', async ({ page, widget }) => {
  await page.addInitScript('delete Navigator.prototype.clipboard');
  const element = await widget({ site: 'none' });
  await element.getByRole('button', { name: 'Share' }).click();
  await element.getByRole('button', { name: 'Copy as text' }).click();
  await expect(element.getByLabel('Copy it from here')).toHaveValue('1 5 8 6 3 7 2 4');
  await expect(element.getByText(/Copy link|Embed/)).toHaveCount(0);
});

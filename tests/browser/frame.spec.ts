import { expect, expectAccessible, htmlPage, test } from '../support/browser.ts';
import { expectCountTab, expectSolutions, overflowOf } from '../support/embedding.ts';

test('the frame works in a sandbox, with no CORS and no storage', async ({ page, host }) => {
  const site = await host();
  const post = htmlPage(
    `<iframe title="Queens" sandbox="allow-scripts" width="700" height="700" src="${site}embed.html?n=6"></iframe>`,
  );
  await page.goto(`${await host({ pages: { 'post.html': post } })}post.html`);
  const frame = page.frameLocator('iframe');
  await expectSolutions(frame, 4);
  await expect(frame.locator('body')).toHaveCSS('margin', '0px');
  await expectCountTab(frame);
  await frame.getByLabel('Board size').fill('15');
  await frame.getByLabel('Board size').press('Enter');
  await frame.getByRole('button', { name: 'Count them' }).click();
  await expect(frame.getByRole('button', { name: 'Count again' })).toBeVisible();
  await expect(frame.getByText('2,279,184').first()).toBeVisible();
});

test('the frame takes its options as text, and leaves its address alone', async ({ page }) => {
  const address = `embed.html?tabs=search,solutions&step=31&n=4&theme=${encodeURIComponent('<img src=x>')}`;
  await page.goto(address);
  await expect(page.getByRole('tab')).toHaveText(['Watch it search', 'All solutions']);
  await expect(page.getByRole('alert')).toHaveText(
    'The option “theme” must be auto, light or dark, not “<img src=x>”.',
  );
  await page.getByRole('tab', { name: 'All solutions' }).click();
  await expectSolutions(page, 2);
  await expect(page).toHaveURL(address);
  await expectAccessible(page);
});

for (const width of [320, 800]) {
  test(`in a ${width} px column nothing is clipped, and the height follows the tab`, async ({
    page,
    host,
  }) => {
    const site = await host();
    const post = htmlPage(`<div style="width:${width}px">
      <iframe title="Queens" width="100%" height="200" style="border:0" src="${site}embed.html"></iframe>
      </div><script async src="${site}fit-frames.js"></script>`);
    await page.goto(`${await host({ pages: { 'post.html': post } })}post.html`);
    const frame = page.frameLocator('iframe');
    const spare = (): Promise<number> =>
      frame
        .locator('body')
        .evaluate((body) => innerHeight - Math.ceil(body.getBoundingClientRect().height));
    const fittedHeight = async (): Promise<number> => {
      await expect.poll(spare).toBe(0);
      expect(await overflowOf(frame)).toBe(0);
      return page.locator('iframe').evaluate((iframe) => iframe.clientHeight);
    };
    await expectSolutions(frame);
    await fittedHeight();
    await expectCountTab(frame);
    const tall = await fittedHeight();
    await frame.getByLabel('Board size').fill('20');
    await frame.getByRole('tab', { name: 'Watch it search' }).click();
    await expect(frame.getByRole('button', { name: 'Use size 16' })).toBeVisible();
    expect(await fittedHeight()).toBeLessThan(tall);
  });
}

test('a frame that is taller than its content is of one colour to the bottom', async ({ page }) => {
  await page.goto('embed.html?theme=dark&compact');
  await expectSolutions(page);
  for (const part of ['html', 'n-queens']) {
    await expect(page.locator(part)).toHaveCSS('background-color', 'rgb(25, 26, 28)');
  }
});

test('an eager frame sets out for a far step, and its link is to the full page', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('embed.html?eager&compact&tab=search&n=16&step=9000000000');
  await expect(page.getByRole('progressbar', { name: /Searching on/ })).toBeVisible();
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('button', { name: 'Copy link' }).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/\?n=16&tab=search&step=9000000000$/);
});

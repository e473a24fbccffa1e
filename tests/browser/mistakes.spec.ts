// A blogger's slips are either understood or pointed out.
import { expect, htmlPage, SCRIPT_TAG, test } from '../support/browser.ts';
import { expectSolutions } from '../support/embedding.ts';

test('a theme in capitals is that theme', async ({ page, widget }) => {
  const paper = async (theme: string) =>
    (await widget({ theme })).evaluate((it) => getComputedStyle(it).backgroundColor);
  const dark = await paper('dark');
  expect(await paper('light')).not.toBe(dark);
  expect(await paper(' Dark')).toBe(dark);
  await page.goto('./?theme=Dark');
  await expect(page.locator('html')).toHaveCSS('background-color', dark);
});

test('a name that is nearly an option’s gets that option named', async ({ page, widget }) => {
  const element = await widget({ size: 6, maxcount: 10, class: 'wide', 'data-size': 3 });
  await expect(element.getByRole('alert')).toHaveText([
    'There is no option “size”. Did you mean “n”?',
    'There is no option “maxcount”. Did you mean “max-count”?',
  ]);
  await page.goto('./?soluton=3&utm_source=post');
  await expect(page.getByRole('alert')).toHaveText(/“soluton”. Did you mean “solution”/);
});

test('a position whose tab is not on show is pointed out', async ({ page, widget }) => {
  await widget({ position: 'a1', tabs: 'solutions count' });
  await expect(page.getByRole('alert')).toContainText('“position” is for “Try it yourself”');
  await widget({ position: 'a1' });
  await page.getByRole('button', { name: 'Open it' }).click();
  await expect(page.getByRole('gridcell', { name: /^a1.*queen/ })).toBeVisible();
  await expect(page.getByText('is not the open tab')).toHaveCount(0);
});

test('`site` may lack its scheme, and may be set before the element is defined', async ({
  page,
  host,
}) => {
  const elements = '<n-queens n="6"></n-queens>'.repeat(2);
  const script = `<script>const [one, other] = document.querySelectorAll('n-queens');
    one.site = 'example.org/queens'; other.site = 'none';</script>`;
  await page.setViewportSize({ width: 800, height: 2000 });
  await page.goto(
    `${await host({ pages: { post: htmlPage(elements + script + SCRIPT_TAG) } })}post`,
  );
  await expectSolutions(page.locator('n-queens').last(), 4);
  await expect(page.getByRole('link', { name: 'Embed' })).toHaveAttribute(
    'href',
    'https://example.org/queens/builder.html?n=6',
  );
});

test('the host page’s address does not steer a widget', async ({ page, host }) => {
  const post = htmlPage(`${SCRIPT_TAG}<n-queens tab="search" n="16" step="9000000000"></n-queens>`);
  await page.goto(`${await host({ pages: { post } })}post?tab=search&n=16&step=9000000000`);
  await expect(page.getByRole('button', { name: 'Search on to step' })).toBeVisible();
});

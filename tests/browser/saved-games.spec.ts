// No game is lost.
import type { Locator, Page } from '@playwright/test';

import { expect, htmlPage, SCRIPT_TAG, test } from '../support/browser.ts';
import { openChecker, place, press, square, status } from '../support/play.ts';

const expectQueens = (scope: Locator | Page, text: string) =>
  expect(status(scope)).toContainText(`${text} queens`);

test('a challenge survives a reload, other sizes and the article’s links', async ({ page }) => {
  await page.goto('./?tab=play&position=b4+d5');
  await place(page, 'a7 c1 h2');
  await square(page, 'g8').click({ button: 'right' });
  await press(page, 'Undo');
  await page.reload();
  await press(page, 'Redo');
  await expect(square(page, 'g8')).toHaveAccessibleName('g8, crossed out');

  await press(page, 'Larger board');
  await expectQueens(page, '0 of 9');
  await press(page, 'Smaller board');
  await expectQueens(page, '5 of 8');
  await page.getByRole('link', { name: 'one of the twelve' }).click();
  await press(page, 'Smaller board');
  await press(page, 'Larger board');
  await page.getByRole('tab', { name: 'Try it yourself' }).click();
  await expectQueens(page, '5 of 8');

  await press(page, 'More');
  await press(page, 'The empty board');
  await page.reload();
  await expectQueens(page, '0 of 8');
  await press(page, 'More');
  await press(page, '8 by 8, with 5 queens');
  await press(page, 'Undo');
  await press(page, 'Undo');
  await expectQueens(page, '4 of 8');
});

test('two widgets and two tabs each keep their own game', async ({ page, context, host }) => {
  const post = htmlPage(SCRIPT_TAG + '<n-queens compact tabs="play" n="6"></n-queens>'.repeat(2));
  const address = `${await host({ pages: { 'post.html': post } })}post.html`;
  const widgetsOf = async (tab: Page) => {
    await tab.setViewportSize({ width: 900, height: 1100 });
    await tab.goto(address);
    return tab.locator('n-queens');
  };
  const widgets = await widgetsOf(page);
  await place(widgets.first(), 'a1');
  await place(widgets.last(), 'a1 b3 c5');
  const other = await widgetsOf(await context.newPage());
  await place(other.first(), 'f2');
  await page.reload();
  await expectQueens(widgets.first(), '1 of 6');
  await expectQueens(widgets.last(), '3 of 6');
  await page.close({ runBeforeUnload: true });
  await expectQueens((await widgetsOf(await context.newPage())).first(), '2 of 6');
});

test('with storage blocked, play goes on', async ({ page }) => {
  await page.addInitScript(() => {
    const get = (): never => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await page.goto('./?tab=play');
  await place(page, 'a1 b3');
  await press(page, 'Larger board');
  await press(page, 'Smaller board');
  await expectQueens(page, '2 of 8');
});

test('text pasted into the checker survives a reload', async ({ page }) => {
  await page.goto('./?tab=play');
  await openChecker(page);
  await page.getByLabel('Boards to check').fill('2 4 1 3\n3 1 4 2');
  await page.reload();
  await expect(status(page)).toContainText('All 2 are right');
});

test('the article’s links open the board that they name', async ({ page }) => {
  await page.clock.setFixedTime('2026-12-29T12:00');
  await page.goto('./?daily');
  await expect(status(page)).toContainText('Today');
  await page.getByRole('link', { name: 'Try to find one yourself' }).click();
  await expectQueens(page, '0 of 8');
  await expect(page).toHaveURL(/\?tab=play$/);
});

test('the frames of two posts share no game, and a reload finds its own', async ({
  page,
  host,
}) => {
  const post = htmlPage(
    '<iframe title="Queens" src="embed.html?tab=play" width="700" height="700"></iframe>',
  );
  const blog = await host({ pages: { 'one.html': post, 'two.html': post } });
  const frame = page.frameLocator('iframe').locator('n-queens');
  await page.goto(`${blog}one.html`);
  await place(frame, 'a1 b3');
  await page.reload();
  await expectQueens(frame, '2 of 8');
  await page.goto(`${blog}two.html`);
  await expectQueens(frame, '0 of 8');
  await press(frame, 'Go on with your last game');
  await expectQueens(frame, '2 of 8');
});

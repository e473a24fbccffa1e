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
  await press(page, 'Your last game');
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

// Games that were stored like this must open in every later release.
test('the first format opens, and damaged games are passed over', async ({ page }) => {
  await page.goto('blank.html');
  await page.evaluate(() => {
    const game = {
      place: '/some/folder/ -1 puzzle',
      challenge: '2#1/4/4/4',
      steps: [
        [[], []],
        [[], [0]],
        [[1], [0]],
      ],
      at: 2,
      elapsedMs: 300_000,
      hints: 1,
      given: [],
      touchedAt: 1,
    };
    const damaged = [null, 7, { ...game, steps: [[[99], []]], at: 0 }, { ...game, at: 9 }];
    const stored = {
      games: [...damaged, game],
      'families 4': [[2, 4, 1, 3]],
      daily: 'x',
      preferences: { level: 'hard' },
    };
    for (const [name, value] of Object.entries(stored)) {
      localStorage.setItem(`peaceful-queens 1 ${name}`, JSON.stringify(value));
    }
  });
  await page.goto('./?tab=play&n=4');
  await expect(square(page, 'a4')).toHaveAccessibleName('a4, crossed out');
  await expect(page.getByRole('timer')).toHaveText(/^5:/);
  await expect(page.getByLabel('Level of a new challenge')).toHaveValue('hard');
  await place(page, 'd3 a2 c1');
  await expect(status(page)).toContainText('with 1 hint.');
  await press(page, 'More');
  await press(page, 'The empty board');
  await expect(page.locator('.families')).toContainText('1 of 1');
});

test('what is stored stays small, however much is played', async ({ page }) => {
  await page.goto('./?tab=play&n=9');
  await page.getByRole('grid').evaluate((grid) => {
    for (let round = 0; round < 3; round++) {
      for (const cell of grid.querySelectorAll('[role=gridcell]')) {
        cell.dispatchEvent(new KeyboardEvent('keydown', { key: 'x' }));
      }
    }
  });
  expect(await page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(12_000);
  await page.reload();
  await press(page, 'Undo');
  await expect(page.getByRole('gridcell', { name: 'crossed out' })).toHaveCount(80);
});

test('text pasted into the checker survives a reload', async ({ page }) => {
  await page.goto('./?tab=play');
  await openChecker(page);
  await page.getByLabel('Boards to check').fill('2 4 1 3\n3 1 4 2');
  await page.reload();
  await expect(status(page)).toContainText('All 2 are right');
});

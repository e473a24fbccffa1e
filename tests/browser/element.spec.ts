import { readFileSync } from 'node:fs';

import { inRoot } from '../../tools/build/paths.ts';
import type { NQueensElement } from '../../web/index.ts';
import { expect, expectAccessible, htmlPage, SCRIPT_TAG, test } from '../support/browser.ts';
import { expectSolutions, FALLBACK } from '../support/embedding.ts';

test('the tabs are ARIA tabs, worked by the arrow keys', async ({ page, widget }) => {
  const element = await widget();
  await expect(element.getByRole('tab')).toHaveText([
    'All solutions',
    'Watch it search',
    'Count',
    'Try it yourself',
  ]);
  await element.getByRole('tab', { selected: true }).focus();
  for (const [key, name] of [
    ['ArrowLeft', 'Try it yourself'],
    ['ArrowRight', 'All solutions'],
    ['End', 'Try it yourself'],
    ['Home', 'All solutions'],
    ['ArrowRight', 'Watch it search'],
  ] as const) {
    await page.keyboard.press(key);
    await expect(element.getByRole('tab', { name, selected: true })).toBeFocused();
    await expect(element.getByRole('tabpanel')).toHaveAccessibleName(name);
  }
});

test('a bad size gets the range, and a size too large for a tab its nearest', async ({
  page,
  widget,
}) => {
  const element = await widget({ n: 6, solution: 3 });
  const field = element.getByLabel('Board size');
  const enter = (text: string): Promise<void> => field.fill(text).then(() => field.press('Enter'));
  for (const text of ['0', '-1', '1000001', '8.5', 'abc']) {
    await enter(text);
    await expect(element.getByRole('alert')).toHaveText(
      `The size must be a whole number from 1 to 1,000,000, not “${text}”.`,
    );
    await expect(field).toHaveValue(text);
  }
  await expectAccessible(page);
  await enter(' ６ ');
  await expect(field).toHaveValue('6');
  await expect(element.getByRole('alert')).toHaveCount(0);
  await expect(element).toHaveAttribute('solution', '3');

  await enter('20');
  await element.getByRole('tab', { name: 'Watch it search' }).click();
  await expect(element.getByText('takes sizes from 1 to 16, not 20')).toBeVisible();
  await expect(element.locator('[part=board]:visible')).toHaveCount(0);
  await element.getByRole('button', { name: 'Use size 16' }).click();
  await expect(field).toHaveValue('16');
  await element.getByRole('button', { name: 'Smaller board' }).click();
  await expect(element).toHaveAttribute('n', '15');
  await expect(element).not.toHaveAttribute('solution');
});

test('attributes and properties are live, and only the reader sends changes', async ({
  page,
  widget,
}) => {
  const element = await widget();
  const heard = await element.evaluateHandle((puzzle: NQueensElement) => {
    const changes: string[] = [];
    puzzle.parentElement?.addEventListener('queens-change', ({ detail }) => {
      changes.push(`${detail.changed.join()} ${detail.state.solution}`);
    });
    Object.assign(puzzle, { n: 5, tabs: ['solutions'], maxCount: 12 });
    puzzle.setAttribute('solution', '9');
    return changes;
  });
  await expectSolutions(element, 10);
  await expect(element.getByRole('tab')).toHaveCount(0);
  await expect(element).toHaveAttribute('max-count', '12');
  await element.getByRole('button', { name: 'Next solution' }).click();
  await expect(element).toHaveJSProperty('solution', 10);
  expect(await heard.jsonValue()).toEqual(['solution 10']);
  await expect(page).toHaveURL('blank.html');

  await element.evaluate((puzzle) => puzzle.setAttribute('max-count', '<b>lots'));
  await expect(element.getByRole('alert')).toContainText(/“max-count”.*“<b>lots”/);
});

test('it shows its children until ready, takes no focus, and can be themed', async ({
  page,
  host,
}) => {
  const post = htmlPage(`<input aria-label="Comment" autofocus><n-queens>${FALLBACK}</n-queens>
    <style>n-queens { --queens-accent: rgb(1, 2, 3) } n-queens::part(board) { opacity: 0.5 }</style>
    <script>document.querySelector('n-queens').n = 6;
      addEventListener('queens-ready', (event) => (document.title = event.detail.state.n))</script>${SCRIPT_TAG}`);
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  await page.route('**/*.wasm', (route) => released.then(() => route.continue()));
  await page.goto(`${await host({ pages: { 'post.html': post } })}post.html`);
  await expect(
    page.locator('n-queens:defined').getByRole('link', { name: 'Eight queens' }),
  ).toBeVisible();
  release();
  await expectSolutions(page, 4);
  await expect(page.getByRole('link', { name: 'Eight queens' })).toBeHidden();
  await expect(page).toHaveTitle('6');
  await expect(page.getByLabel('Comment')).toBeFocused();
  await expect(page.getByRole('tab', { selected: true })).toHaveCSS('color', 'rgb(1, 2, 3)');
  await expect(page.locator('[part=board]')).toHaveCSS('opacity', '0.5');
});

for (const [how, fault] of [
  ['throws', 'throw new Error("Out of luck")'],
  ['traps', 'throw new WebAssembly.RuntimeError("Out of luck")'],
] as const) {
  test(`a worker that ${how} is replaced, and the third failure gives the cause`, async ({
    page,
    host,
  }) => {
    let faulty = 2;
    const blog = await host({
      pages: { 'post.html': htmlPage(`${SCRIPT_TAG}<n-queens></n-queens>`) },
      intercept({ url = '' }, response) {
        if (!url.includes('core-worker') || faulty-- <= 0) return;
        const script = readFileSync(inRoot('dist/site', url.replace(/\?.*/, '')), 'utf8');
        const broken =
          how === 'throws'
            ? fault
            : `WebAssembly.instantiate = async () => { ${fault} }; ${script}`;
        response
          .writeHead(200, { 'Content-Type': 'text/javascript', 'Cache-Control': 'no-store' })
          .end(broken);
      },
    });
    await page.goto(`${blog}post.html`);
    await expectSolutions(page);
    expect(faulty).toBeLessThan(0);
    faulty = Infinity;
    await page.reload();
    await expect(page.getByRole('alert')).toContainText(/failed 3 times.*Out of luck/);
  });
}

test('a worker that closes without a word is replaced', async ({ page, widget }) => {
  const element = await widget();
  await expectSolutions(element);
  for (const worker of page.workers()) await worker.evaluate('setTimeout(close); 0');
  await element.getByRole('button', { name: 'Larger board' }).click();
  await expectSolutions(element, 352);
});

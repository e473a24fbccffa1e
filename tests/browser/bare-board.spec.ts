// <n-queens-board> and boardSvg, in each kind of host.
import { inRoot } from '../../tools/build/paths.ts';
import { openApi } from '../support/api.ts';
import {
  expect,
  expectAccessible,
  htmlPage,
  SCRIPT_TAG,
  STRICT_POLICY,
  test,
} from '../support/browser.ts';
import { CORS, FALLBACK } from '../support/embedding.ts';

const SIX = /^6 by 6 board with queens on b6, d5, f4, a3, c2, e1\.$/;
const BOARD = `<n-queens-board position="2 4 6 1 3 5">${FALLBACK}</n-queens-board>`;

test('fifty boards in a paragraph start no worker and shift nothing', async ({ page, host }) => {
  const style =
    '<style>n-queens-board { display: inline-block; width: 80px; aspect-ratio: 1; vertical-align: middle }</style>';
  const boards = '<n-queens-board position="2 4 6 1 3 5"></n-queens-board> and '.repeat(50);
  await page.goto(`${await host({ pages: { post: htmlPage(`${style}<p>${boards}</p>`) } })}post`);
  const boxes = () =>
    page
      .locator('n-queens-board')
      .evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));
  const before = await boxes();
  await page.addScriptTag({ url: 'n-queens.js', type: 'module' });
  await expect(page.getByRole('img', { name: SIX })).toHaveCount(50);
  expect(await boxes()).toEqual(before);
  expect(page.workers()).toEqual([]);
  await expect(page.getByRole('img').first()).toHaveText('');
  await expectAccessible(page);
});

test('it is live, draws what boardSvg does, and says what is wrong', async ({ page }) => {
  const api = await openApi(page);
  const label = '</title><script>alert(1)</script>\u0001';
  const options = { coordinates: true, attacks: 'd4', clashes: true, marks: 'e6', label };
  const drawn = await api.evaluate(async ({ boardSvg }, given) => {
    const board = Object.assign(document.createElement('n-queens-board'), given, {
      position: 'd4 d7 #a1',
    });
    document.querySelector('main')?.append(board);
    const svg = new DOMParser().parseFromString(
      await boardSvg('d4 d7 #a1', given),
      'image/svg+xml',
    );
    return {
      title: svg.querySelector('title')?.textContent,
      paths: [...svg.querySelectorAll('path')].map((path) => path.getAttribute('d')),
      refusal: await boardSvg('2 4 6', { n: 8 }).catch(String),
    };
  }, options);
  const board = page.locator('n-queens-board');
  await expect(board).toHaveAttribute('ready');
  expect(
    await board.locator('path').evaluateAll((all) => all.map((path) => path.getAttribute('d'))),
  ).toEqual(drawn.paths);
  await expect(board.locator('.line-accent')).toHaveCount(8 + 1);
  await expect(board.locator('.ring')).toHaveCount(2);
  expect(drawn.title).toBe('</title><script>alert(1)</script> ');
  expect(drawn.refusal).toMatch(/^SyntaxError: .*“origin”/);
  for (const [name, text, message] of [
    ['marks', 'z9', /“marks”.*z9 is off the board/],
    ['n', '33', /“n”.*from 1 to 32/],
  ] as const) {
    await board.evaluate((it, pair) => it.setAttribute(...pair), [name, text] as [string, string]);
    await expect(board.getByRole('alert')).toHaveText(message);
  }
});

test('it works from another origin, twice included, under hostile styles, and when moved', async ({
  page,
  host,
}) => {
  const cdn = await host({ headers: CORS });
  const scripts = [1, 2].map(
    (copy) => `<script type="module" src="${cdn}n-queens.js?${copy}"></script>`,
  );
  const styles =
    '<style>* { direction: rtl; font-size: 50px; fill: red } svg { display: none } n-queens-board { width: 120px }</style>';
  await page.goto(
    `${await host({ pages: { post: htmlPage(scripts.join('') + styles + BOARD) } })}post`,
  );
  await page.locator('n-queens-board').evaluate((it) => document.body.append(it));
  expect(await page.getByRole('img', { name: SIX }).boundingBox()).toMatchObject({
    width: 120,
    height: 120,
  });
});

test('it works in a sandboxed frame and from disk', async ({ page, host }) => {
  const post = htmlPage(
    '<iframe title="Board" sandbox="allow-scripts" width="140" height="140" src="board.html?position=246135"></iframe>',
  );
  await page.goto(`${await host({ pages: { post } })}post`);
  await expect(page.frameLocator('iframe').getByRole('img', { name: SIX })).toHaveCSS(
    'height',
    '140px',
  );
  await page.goto(`file://${inRoot('dist/site/board.html')}?position=246135`);
  await expect(page.getByRole('img', { name: SIX })).toBeVisible();
});

test('its children stay where WebAssembly is forbidden or does not come', async ({
  page,
  host,
}) => {
  const pages = { post: htmlPage(SCRIPT_TAG + BOARD) };
  await page.goto(
    `${await host({ pages, headers: { 'Content-Security-Policy': "default-src 'self'" } })}post`,
  );
  await expect(page.getByRole('alert')).toContainText('security policy forbids');
  await expect(page.getByRole('img', { name: 'Eight queens' })).toBeVisible();

  await page.route('**/*.wasm', (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.goto(
    `${await host({ pages, headers: { 'Content-Security-Policy': STRICT_POLICY } })}post`,
  );
  await expect(page.getByRole('alert')).toContainText(/play-.*\.wasm.*404/);
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByRole('img', { name: SIX })).toBeVisible();
});

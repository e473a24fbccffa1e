// The public surface of release 48b582a. Pages, scripts and links depend on it, so these values
// never change. Later versions may add exports, fields, attributes and events.
import { readFileSync } from 'node:fs';

import { inRoot } from '../../tools/build/paths.ts';
import type * as Api from '../../web/index.ts';
import { openApi } from '../support/api.ts';
import { expect, htmlPage, SCRIPT_TAG, test } from '../support/browser.ts';
import { storeRecords, type StoredRecord } from '../support/storage.ts';

const NUMBER: unknown = expect.any(Number);

const EXPORTS = `NQueensElement challenge check count countCompletions defaultWorkers
  identifySolution relatives searchSteps solutions solve`.split(/\s+/);

test('the module and the classic script keep their exports', async ({ page }) => {
  const api = await openApi(page);
  await page.addScriptTag({ url: 'n-queens.standalone.js' });
  expect(await api.evaluate((queens) => Object.keys(queens))).toEqual(
    expect.arrayContaining(EXPORTS),
  );
  expect(await page.evaluate('Object.keys(PeacefulQueens)')).toEqual(
    expect.arrayContaining(EXPORTS),
  );
});

test('a count keeps its options and the fields of its reports', async ({ page }) => {
  const api = await openApi(page);
  const found = await api.evaluate(async ({ count, defaultWorkers }) => {
    const reports: Api.CountProgress[] = [];
    const { signal } = new AbortController();
    const onProgress = (report: Api.CountProgress) => reports.push(report);
    const total = await count(10, {
      workers: 1,
      engine: 'cpu',
      plan: 'halves-1',
      signal,
      onProgress,
    });
    const last = reports.at(-1);
    const blocks = last?.blocks instanceof Uint8Array && [...last.blocks];
    return { total, last: { ...last, blocks }, workers: await defaultWorkers(18) };
  });
  expect(found).toMatchObject({
    total: 724n,
    workers: NUMBER,
    last: {
      fraction: 1,
      unitsDone: 71,
      units: 71,
      elapsedMs: NUMBER,
      remainingMs: 0,
      blocks: Array<number>(71).fill(255),
      takers: [{ engine: 'cpu', name: 'Worker 1', units: 71, active: true }],
      spans: [{ taker: 0, startMs: NUMBER, endMs: NUMBER, units: 71 }],
      notices: [],
    },
  });
});

test('solutions and steps keep their order and their fields', async ({ page }) => {
  const api = await openApi(page);
  const found = await api.evaluate(async (queens) => {
    const shares: unknown[] = [];
    const onProgress = (share: number) => shares.push(typeof share);
    await queens.solutions(15, { from: 1_000_000, onProgress }).next();
    return {
      share: shares[0],
      tenth: (await queens.solutions(8, { unique: true, from: 10 }).next()).value,
      identity: await queens.identifySolution([3, 5, 2, 8, 1, 7, 4, 6]),
      relatives: await queens.relatives([2, 4, 6, 1, 3, 5]),
      step: (await queens.searchSteps(4, { from: 6 }).next()).value,
    };
  });
  expect(found).toMatchObject({
    share: 'number',
    tenth: [3, 5, 2, 8, 1, 7, 4, 6],
    identity: { number: 14, total: 92n, uniqueNumber: 10, uniqueTotal: 12n },
    relatives: [
      [2, 4, 6, 1, 3, 5],
      [3, 6, 2, 5, 1, 4],
      [5, 3, 1, 6, 4, 2],
      [4, 1, 5, 2, 6, 3],
    ],
    step: {
      step: 6,
      kind: 'reject',
      queens: [1, 3],
      square: { row: 3, column: 2 },
      attacker: { row: 2, column: 3 },
      totals: { placed: 2, rejected: 4, retreats: 0, solutions: 0 },
    },
  });
});

test('positions keep their options, their verdicts and their kinds of error', async ({ page }) => {
  const api = await openApi(page);
  const found = await api.evaluate(async ({ solve, countCompletions, check }) => ({
    solved: [
      await solve('b4 d5', { n: 8 }),
      await solve('2 4 6', { n: 8, origin: 0 }),
      await solve('1 3 0 2', { order: 'columns' }),
      await solve('..*.\n....\n....\n....', { mark: 'blocked' }),
      await solve('a1', { n: 4 }),
    ],
    ways: await countCompletions('b4 d5', { n: 8, workers: 1, engine: 'cpu' }),
    board: await check('1 3 2 4'),
    list: await check('2 4 1 3\n2 4 1 3\n\n1 2 3 4'),
    errors: await Promise.all(
      [solve('a1 j9', { n: 8 }), solve('a1', { n: 0 }), check(4 as unknown as string)].map((call) =>
        call.catch((error: Error) => error.name),
      ),
    ),
  }));
  const reading: unknown = expect.stringContaining('counted from 1');
  expect(found).toMatchObject({
    solved: [[5, 1, 8, 4, 2, 7, 3, 6], [3, 5, 7, 1, 4, 2, 8, 6], [3, 1, 4, 2], [2, 4, 1, 3], null],
    ways: 2n,
    board: {
      kind: 'board',
      ok: false,
      n: 4,
      reading,
      queens: 4,
      clashes: ['a4 and d1 share a diagonal', 'c3 and b2 share a diagonal'],
    },
    list: {
      kind: 'list',
      ok: false,
      n: 4,
      reading,
      boards: 3,
      wrong: [{ board: 3, line: 4, reason: 'a4 and b3 share a diagonal' }],
      repeated: [{ board: 2, line: 2, reason: 'the same as board 1' }],
      missing: [{ number: 2, columns: [3, 1, 4, 2] }],
    },
    errors: ['SyntaxError', 'RangeError', 'TypeError'],
  });
});

test('the attributes keep their names, defaults and properties', async ({ widget }) => {
  expect(await (await widget()).evaluate((it: Api.NQueensElement) => it.state)).toMatchObject({
    n: 8,
    tab: 'solutions',
    tabs: ['solutions', 'search', 'count', 'play'],
    solution: 1,
    unique: false,
    step: 0,
    autoplay: false,
    maxCount: 28,
    position: '',
    shard: '',
    theme: 'auto',
  });

  const same = { n: 9, tab: 'solutions', solution: 3, unique: true, step: 5, autoplay: true };
  const texts = { position: 'b4', shard: '2/3', theme: 'dark' };
  const site = 'https://example.org/queens/';
  const element = await widget({
    ...same,
    ...texts,
    tabs: 'count,solutions',
    'max-count': 9,
    site,
  });
  const state = { ...same, ...texts, tabs: ['count', 'solutions'], maxCount: 9 };
  for (const [name, value] of Object.entries({ ...state, site, ready: true })) {
    await expect(element).toHaveJSProperty(name, value);
  }
  await expect(element.locator('.list')).toContainText('Solution 3');
  const pictures = await element.evaluate(async (it: Api.NQueensElement) =>
    [await it.picture(), await it.picture('svg')].map((picture) => [
      picture?.file.name,
      picture?.file.type,
      picture?.description.slice(0, 12),
    ]),
  );
  expect(pictures).toEqual([
    ['9-queens.png', 'image/png', '9 by 9 board'],
    ['9-queens.svg', 'image/svg+xml', '9 by 9 board'],
  ]);
});

test('the parts and the custom properties keep their names', async ({ page, host }) => {
  const parts = `frame rule size tabs tab open-tab panel board thumbnail controls button status
    notice footer embed`.split(/\s+/);
  const tokens = `paper panel ink muted accent on-accent clash rule edge light-square dark-square
    shade queen font serif mono radius`.split(/\s+/);
  const post = htmlPage(`${SCRIPT_TAG}<n-queens step="bad"></n-queens><style>
    ${parts.map((part) => `n-queens::part(${part}) { --is-${part}: yes }`).join('')}
    n-queens { ${tokens.map((name) => `--queens-${name}: my-${name};`).join('')}
      --queens-padding: 7px; --queens-font-size: 19px }</style>`);
  await page.goto(`${await host({ pages: { 'post.html': post } })}post.html`);
  for (const part of parts) {
    await expect(page.locator(`[part~=${part}]`).last()).toHaveCSS(`--is-${part}`, 'yes');
  }
  const frame = page.locator('[part=frame]');
  for (const name of tokens) await expect(frame).toHaveCSS(`--_${name}`, `my-${name}`);
  await expect(frame).toHaveCSS('padding', '7px');
  await expect(frame).toHaveCSS('font-size', '19px');
});

test('the events keep their names and details', async ({ page }) => {
  await page.goto('blank.html');
  const heard = await page.evaluateHandle(() => {
    const details: Record<string, unknown> = {};
    for (const name of ['ready', 'change', 'count', 'solved', 'error']) {
      document.addEventListener(`queens-${name}`, (event) => {
        details[name] ??= (event as CustomEvent).detail;
      });
    }
    document.body.innerHTML = '<n-queens n="4"></n-queens>';
    return details;
  });
  await page.getByRole('tab', { name: 'Count' }).click();
  await expect(page.locator('.answer .total')).toHaveText('2');
  await page.getByRole('tab', { name: 'Try it yourself' }).click();
  for (const name of ['b4', 'd3', 'a2', 'c1']) await page.getByRole('gridcell', { name }).click();
  await page.route(/search-.*\.wasm/, (route) => route.abort());
  await page.getByRole('tab', { name: 'Watch it search' }).click();
  await expect
    .poll(() => heard.jsonValue())
    .toMatchObject({
      ready: { state: { n: 4, tab: 'solutions' } },
      change: { state: { n: 4, tab: 'count' }, changed: ['tab'] },
      count: { n: 4, total: 2n },
      solved: { columns: [2, 4, 1, 3] },
      error: { error: expect.any(Error) as unknown },
    });
});

for (const [query, shown] of [
  ['?n=10&solution=500', 'Solution 500: 7 4 2 5 9 6 10 3 1 8'],
  ['?solution=10&unique=true', 'Solution 10: 3 5 2 8 1 7 4 6'],
  ['?n=6&tab=search&step=197', 'Solution 1 is found: 2 4 6 1 3 5.'],
  ['?tab=play&position=b4+d5', '2 of 8 queens'],
  ['?n=6&tab=play&position=1Q4%2F6%2F6%2F6%2F6%2F%235', '1 of 6 queens'],
  ['?n=22&tab=count&shard=3/30', 'Part 3 of 30 of the count for 22 queens'],
] as const) {
  test(`the address ${query} opens the same in the page, the frame and the builder`, async ({
    page,
  }) => {
    for (const file of ['./', 'embed.html', 'builder.html']) {
      await page.goto(file + query);
      await expect(page.getByText(shown), file).toBeVisible();
    }
  });
}

test('the frame keeps its messages', async ({ page, host }) => {
  const post = htmlPage('<iframe title="Queens" src="embed.html"></iframe>');
  await page.goto(`${await host({ pages: { 'post.html': post } })}post.html`);
  const message = await page.evaluate(() => {
    frames[0]?.postMessage({ type: 'n-queens:measure' }, '*');
    return new Promise((resolve) =>
      addEventListener('message', ({ data }: MessageEvent<{ type: string }>) => {
        if (data.type === 'n-queens:height') resolve(data);
      }),
    );
  });
  expect(message).toMatchObject({ type: 'n-queens:height', height: NUMBER });
});

test('counts that the release saved in the browser are listed, and can be finished', async ({
  page,
}) => {
  const fixture = readFileSync(inRoot('tests/command/files/saved-counts.json'), 'utf8');
  await page.goto('blank.html');
  await storeRecords(page, JSON.parse(fixture) as Record<string, StoredRecord>);
  await page.goto('./?tab=count&n=16');
  const answer = page.locator('.answer');
  await expect(answer).toContainText(
    /14,772,512\s+1,846,955 are genuinely different.*Counted here/s,
  );
  await page.getByText('Long counts', { exact: true }).click();
  await expect(page.locator('.saved li')).toContainText([
    'The count for n=16: 14,772,512 solutions',
    /The count for n=15: [\d.]+% counted/,
    /Part 1\/2 of the 3-row table for n=9: finished.*With work from files/s,
  ]);

  await page.getByRole('button', { name: 'Smaller board' }).click();
  await expect(answer).toContainText(/Paused at (0\.\d|[1-9])/);
  await answer.getByRole('button', { name: 'Resume' }).click();
  await expect(answer.locator('.total')).toHaveText('2,279,184');
});

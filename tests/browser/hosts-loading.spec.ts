// Hosts that make it hard to load a script, a worker or WebAssembly.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';

import { inRoot } from '../../tools/build/paths.ts';
import { expect, htmlPage, SCRIPT_TAG, STRICT_POLICY, test } from '../support/browser.ts';
import {
  CORS,
  countByScript,
  expectCountTab,
  expectSolutions,
  FALLBACK,
} from '../support/embedding.ts';

const pages = { 'post.html': htmlPage(`${SCRIPT_TAG}<n-queens>${FALLBACK}</n-queens>`) };

test('the script comes from another origin', async ({ page, host }) => {
  const cdn = await host({ headers: CORS });
  const post = htmlPage(
    `<script type="module" src="${cdn}n-queens.js"></script><n-queens></n-queens>`,
  );
  const policy = `default-src 'none'; script-src ${cdn} 'wasm-unsafe-eval'; connect-src ${cdn}; worker-src blob:`;
  const blog = await host({
    pages: { 'post.html': post },
    headers: { 'Content-Security-Policy': policy },
  });
  await page.goto(`${blog}post.html`);
  await expectSolutions(page);
  expect(await countByScript(page, `${cdn}n-queens.js`, 8)).toBe('92');
  await expect(page.getByRole('link', { name: 'Embed' })).toHaveAttribute(
    'href',
    `${cdn}builder.html`,
  );
});

for (const type of [undefined, 'application/octet-stream']) {
  test(`WebAssembly is served as ${type ?? 'no type'}`, async ({ page, host }) => {
    const blog = await host({
      pages,
      intercept({ url = '' }, response) {
        if (!url.endsWith('.wasm')) return;
        if (type) response.setHeader('Content-Type', type);
        response.end(readFileSync(inRoot('dist/site', url)));
      },
    });
    await page.goto(`${blog}post.html`);
    await expectSolutions(page);
  });
}

for (const [name, file, status] of [
  ['WebAssembly is a 404', /\.wasm/, 404],
  ['WebAssembly is the index page', /\.wasm/, 200],
  ['the worker is a 404', /core-worker/, 404],
] as const) {
  test(`${name}: the address is named, and Retry works`, async ({ page, host }) => {
    let broken = true;
    let failed = '';
    const blog = await host({
      pages,
      intercept({ url = '' }, response) {
        if (!broken || !file.test(url)) return;
        failed ||= url;
        response.writeHead(status, { 'Content-Type': 'text/html' }).end(htmlPage(''));
      },
    });
    await page.goto(`${blog}post.html`);
    await expect(page.getByRole('alert')).toContainText('Could not load');
    await expect(page.getByRole('alert')).toContainText(new URL(failed, blog).href);
    broken = false;
    await page.getByRole('button', { name: /Retry|Try again/ }).click();
    await expectSolutions(page);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

test('a strict policy reports no violation, in any tab', async ({ page, host }) => {
  const violations: string[] = [];
  const blog = await host({ pages, headers: { 'Content-Security-Policy': STRICT_POLICY } });
  await page.exposeFunction('violated', (what: string) => violations.push(what));
  await page.addInitScript(
    `addEventListener('securitypolicyviolation', (event) => violated(event.violatedDirective))`,
  );
  await page.goto(`${blog}post.html`);
  await expectSolutions(page);
  await expect(page.getByRole('tablist')).toHaveCSS('display', 'flex');
  for (const name of ['Watch it search', 'Try it yourself']) {
    await page.getByRole('tab', { name }).click();
    await expect(page.locator('[part=board]:visible').first()).toHaveCSS('aspect-ratio', '1 / 1');
  }
  await expectCountTab(page);
  expect(violations).toEqual([]);

  await page.evaluate(() => document.body.setAttribute('style', 'color: red'));
  await expect.poll(() => violations, 'a violation would be heard').toEqual(['style-src-attr']);
});

for (const { why, policy = '', script = '' } of [
  { why: 'security policy forbids', policy: "default-src 'self'" },
  { why: 'lacks or has turned off', script: 'delete window.WebAssembly' },
  { why: 'SIMD, which this browser lacks', script: 'WebAssembly.validate = () => false' },
]) {
  test(`the picture stays, and says why: ${why}`, async ({ page, host }) => {
    await page.addInitScript(script);
    await page.goto(
      `${await host({ pages, headers: { 'Content-Security-Policy': policy } })}post.html`,
    );
    await expect(page.getByRole('alert')).toContainText(why);
    await expect(page.getByRole('link', { name: 'Eight queens' })).toBeVisible();
    await expect(page.getByRole('button')).toHaveCount(0);
  });
}

test('the single file works from disk, offline, in every tab', async ({ page, context }) => {
  const file = pathToFileURL(inRoot('dist/site/peaceful-queens.html')).href;
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await context.setOffline(true);
  await page.goto(`${file}?n=6`);
  await expectSolutions(page, 4);
  await expectCountTab(page);
  for (const name of ['Watch it search', 'Try it yourself']) {
    await page.getByRole('tab', { name }).click();
    await expect(page.locator('[part=board]:visible').first()).toBeVisible();
  }
  await expect(page).toHaveURL(`${file}?n=6&tab=play`);
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([`${file}?n=6`]);
});

test('solutions and a count weigh at most 130 kB gzipped', async ({ page, host }) => {
  const files = new Set<string>();
  const blog = await host({
    pages: {
      'post.html': htmlPage(`${SCRIPT_TAG}<n-queens n="15" tabs="solutions count"></n-queens>`),
    },
    intercept: ({ url = '' }) => url !== '/favicon.ico' && files.add(url),
  });
  await page.goto(`${blog}post.html`);
  await expect(page.getByText('Solution 1:')).toBeVisible();
  await expectCountTab(page);
  await page.getByRole('button', { name: 'Count them' }).click();
  await expect(page.getByRole('button', { name: 'Count again' })).toBeVisible();

  const weights = [...files].map(
    (file) => gzipSync(readFileSync(inRoot('dist/site', file)), { level: 9 }).length,
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  const listing = [...files].map((file, index) => `${weights[index]} ${file}`).join('\n');
  console.log(`Weight: ${total} bytes gzipped.`);
  expect(listing).toMatch(/core.*\.wasm/);
  expect(listing).not.toContain('halves');
  expect(total, listing).toBeLessThanOrEqual(130_000);
});

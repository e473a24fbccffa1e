// Starts, pauses, stops and resumes a count at random while ending its workers at random.
// STRAIN_ROUNDS=200 gives the long form, and STRAIN_SEED another sequence.
import { expect, test } from '../support/browser.ts';
import { watchWorkers } from '../support/worker-watch.ts';

const ROUNDS = Number(process.env.STRAIN_ROUNDS ?? 20);
const SEED = Number(process.env.STRAIN_SEED ?? 1848);

async function strain(answer: Element, [rounds = 0, seed = 1]: number[]) {
  let state = seed;
  const below = (limit: number): number => (state = (state * 48_271) % 2_147_483_647) % limit;
  const find = (label: RegExp) =>
    [...answer.querySelectorAll('button')].find((one) => label.test(one.textContent));
  const turn = () => new Promise((resolve) => setTimeout(resolve));
  const seen = new Set<string>();
  let batches = 0;
  let kills = 0;
  let killedAt = -Infinity;
  watch.onBatch = (worker) => {
    // Three deaths of one batch would end the count, as they should.
    if (++batches - killedAt < 4 || below(4) > 0) return;
    killedAt = batches;
    kills++;
    worker.terminate();
  };
  for (let round = 0; round < rounds; round++) {
    find(/Count them|Resume|Count again/)?.click();
    const enough = batches + below(12);
    do await turn();
    while (batches < enough && find(/Pause/));
    find(below(8) === 0 ? /Stop/ : /Pause/)?.click();
    await turn();
    for (const shown of answer.querySelectorAll('.total, [role=alert]'))
      seen.add(shown.textContent.trim());
  }
  delete watch.onBatch;
  return { kills, seen: [...seen] };
}

test('no order of starts, stops and deaths gives a wrong total', async ({ page, widget }) => {
  test.setTimeout(120_000 + ROUNDS * 1000);
  await watchWorkers(page, 16);
  const answer = (await widget({ tab: 'count', n: 16 })).locator('.answer');
  const { kills, seen } = await answer.evaluate(strain, [ROUNDS, SEED]);
  expect(kills).toBeGreaterThan(ROUNDS / 10);
  expect(seen.filter((text) => text !== '?' && text !== '14,772,512')).toEqual([]);

  await answer.locator('.start').click();
  await expect(answer.getByRole('button', { name: 'Count again' })).toBeVisible();
  await expect(answer.locator('.total')).toHaveText('14,772,512');
  expect(await page.evaluate(() => watch.alive.size - navigator.hardwareConcurrency)).toBeLessThan(
    3,
  );
});

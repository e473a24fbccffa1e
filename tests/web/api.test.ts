// The script API, on Node's worker threads.
import { expect, test } from 'vitest';

import * as api from '../../web/node.ts';

type Call = (options: never) => Promise<unknown>;

const SOLUTION = [2, 4, 1, 3];

test.for<[name: string, slip: string, meant: string, call: Call]>([
  ['check', 'expected', 'expect', (options) => api.check('2 4 1 3', options)],
  ['solve', 'size', 'n', (options) => api.solve('b4', options)],
  ['count', 'threads', 'workers', (options) => api.count(8, options)],
  ['countCompletions', 'engin', 'engine', (options) => api.countCompletions('b4', options)],
  ['approximateCount', 'sample', 'samples', (options) => api.approximateCount(8, options)],
  ['challenge', 'levle', 'level', (options) => api.challenge(8, options)],
  ['challengeLevel', 'origins', 'origin', (options) => api.challengeLevel('b4', options)],
  ['solutions', 'uniq', 'unique', (options) => api.solutions(4, options).next()],
  ['identifySolution', 'progress', 'onProgress', (it) => api.identifySolution(SOLUTION, it)],
  ['searchSteps', 'algorithm', 'method', (options) => api.searchSteps(8, options).next()],
  ['boardSvg', 'coords', 'coordinates', (options) => api.boardSvg('d4', options)],
])('%s refuses the option %s and names %s', async ([, slip, meant, call]) => {
  const refusal = call({ [slip]: 1 } as never);
  await expect(refusal).rejects.toThrow(RangeError);
  await expect(refusal).rejects.toThrow(`no option “${slip}”. The nearest is “${meant}”`);
  await expect(call('all' as never)).rejects.toThrow(TypeError);
});

test('count takes `unique`', async () => {
  expect(await api.count(8, { unique: true })).toBe(12n);
  expect(await api.count(8, { unique: false })).toBe(92n);
});

test('boardSvg heeds a signal, whether it aborts before the call or during it', async () => {
  const stop = new AbortController();
  expect(await api.boardSvg('d4', { signal: stop.signal })).toMatch(/^<svg/);
  const drawing = api.boardSvg('d4', { signal: stop.signal });
  stop.abort(new Error('Enough.'));
  await expect(drawing).rejects.toThrow('Enough.');
  await expect(api.boardSvg('d4', { signal: stop.signal })).rejects.toThrow('Enough.');
});

test('check holds an answer to the given position', async () => {
  const given = '1Q2/4/4/4';
  expect(await api.check('2 4 1 3', { given, expect: 'all' })).toMatchObject({
    ok: true,
    complete: true,
  });
  expect(await api.check('3 1 4 2', { given })).toMatchObject({
    ok: false,
    wrong: [{ board: 1, line: 1, reason: 'it lacks the given queen on b4' }],
  });
  await expect(api.check('2 4 1 3', { given: 'b4' })).rejects.toThrow(/“given”.*size/);
  await expect(api.check('2 4 1 3', { given: '' })).rejects.toThrow(SyntaxError);
});

test('check marks the last board alone, if that is expected', async () => {
  const verdict = await api.check('1 2 3 4\n2 4 3 1\n2 4 1 3', { expect: 'last' });
  expect(verdict).toMatchObject({ ok: true, kind: 'board', boards: 1, right: 1, wrong: [] });
  expect(verdict.reading).toContain('Of 3 boards, only the last is marked: line 3.');
});

test('a verdict is plain JSON, with the same fields at every size', async () => {
  const checked = async (n: number, options?: api.CheckOptions) =>
    api.check(String(await api.solve('', { n })), options);
  expect(Object.keys(await checked(40))).toEqual(Object.keys(await checked(8)));
  expect(JSON.parse(JSON.stringify(await checked(27, { expect: 'all' })))).toMatchObject({
    ok: false,
    complete: false,
    missingCount: '234907967154122527',
    missing: null,
  });
});

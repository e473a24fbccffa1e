import { expect, test } from 'vitest';

import { isLocal } from '../../site/builder/addresses.ts';
import { MAX_COUNT_SIZE, MAX_LISTED_SIZE, MAX_SIZE } from '../../web/runtime/limits.ts';
import { queryOf } from '../../web/state/address.ts';
import { attributeNames, readAttributes, stateOf } from '../../web/state/attributes.ts';
import { optionMeant } from '../../web/state/misspellings.ts';
import { siteAddress, webAddress } from '../../web/state/site-address.ts';
import { DEFAULTS, type State } from '../../web/state/state.ts';

function read(query: string): { state: State; errors: readonly string[] } {
  const reading = readAttributes('n-queens', new Map(new URLSearchParams(query)));
  return { state: stateOf(reading), errors: reading.errors };
}

test('the limits that the build took from the kernel are the documented ones', () => {
  expect([MAX_SIZE, MAX_COUNT_SIZE, MAX_LISTED_SIZE]).toEqual([32, 28, 16]);
});

test.each<[string, Partial<State>]>([
  ['n=', {}],
  ['n= 12 &tab=Search &step=17,868', { n: 12, tab: 'search', step: 17868 }],
  ['tabs=count, play;count', { tabs: ['count', 'play'], tab: 'count' }],
  ['tabs=count solutions&tab=solutions', { tabs: ['count', 'solutions'] }],
  ['unique&autoplay=false', { unique: true }],
  ['position=b4 d5%0A%23&shard=2/3', { position: 'b4 d5\n#', shard: '2/3' }],
])('%s is read, and reads the same once written', (query, change) => {
  const reading = { state: { ...DEFAULTS, ...change }, errors: [] };
  expect(read(query)).toEqual(reading);
  expect(read(queryOf(reading.state))).toEqual(reading);
});

test.each([
  ['n=0', /“n”.* 1 to 1,000,000, not “0”/],
  ['n=0&tab=search', /“n”.* 1 to 16, not “0”/],
  ['n=1000001&tab=count&max-count=20', /“n”.* 1 to 20, not “1000001”/],
  ['n=8.5&tab=play', /“n”.* 4 to 16, not “8.5”/],
  ['tab=chess', /“tab” must be solutions, search, count or play, not “chess”/],
  ['tabs=count&tab=play', /“tab” must be count, not “play”/],
  ['tabs=count chess', /“tabs”.* not “chess”/],
  ['solution=0', /“solution”/],
  ['step=-1', /“step”/],
  ['max-count=29', /“max-count”.* 1 to 28/],
  ['unique=perhaps', /“unique” must be true or false/],
])('%s gets a message that names it', (query, message) => {
  expect(read(query).errors).toEqual([expect.stringMatching(message)]);
});

test.each([
  'https://example.org/queens/',
  ' example.org/queens ',
  '<HTTPS://Example.org/queens/index.html?n=6#story>',
  '//example.org/queens/builder.html',
])('%s is the same site', (typed) => {
  expect(siteAddress(webAddress(typed) ?? '')).toBe('https://example.org/queens/');
});

test.each(['', 'queens', 'my site.org', 'javascript:alert(1)', 'C:\\queens.png', 'http://'])(
  '“%s” is not a web address',
  (typed) => expect(webAddress(typed)).toBeUndefined(),
);

test.each([
  ['example.org/queens', 'https://example.org/queens/'],
  ['queens/', 'https://blog.example/post/queens/'],
  ['v1.2/', 'https://blog.example/post/v1.2/'],
  ['queens.html', 'https://blog.example/post/queens.html'],
  ['../queens', 'https://blog.example/queens/'],
])('site="%s" is %s', (text, site) => {
  expect(siteAddress(text, 'https://blog.example/post/')).toBe(site);
});

test('a slip in an option’s name is known, and other names are left alone', () => {
  const slips = ['size', 'maxcount', 'max_count', 'auto-play', 'tehme', 'positon', 'steps'];
  const meant = ['n', 'max-count', 'max-count', 'autoplay', 'theme', 'position', 'step'];
  const meantBy = (name: string) => optionMeant(name, attributeNames('n-queens'));
  expect(slips.map(meantBy)).toEqual(meant);
  const others = ['tab', 'id', 'class', 'style', 'slot', 'title', 'ready', 'lang', 'aria-label'];
  expect(others.filter(meantBy)).toEqual([]);
});

test('the bare board names a slip too, and its mistakes', () => {
  const given = new Map(
    new URLSearchParams('postion=b4 d5&coordinates&clashes=clashes&origin=2&class=x'),
  );
  expect(readAttributes('n-queens-board', given)).toEqual({
    values: { coordinates: true, clashes: true },
    errors: [
      'The option “origin” must be a whole number from 0 to 1, not “2”.',
      'There is no option “postion”. Did you mean “position”?',
    ],
  });
});

test('one slip in a list leaves the rest of it', () => {
  expect(read('hide=hints finsh share')).toMatchObject({
    state: { hide: ['hints', 'share'] },
    errors: [expect.stringContaining('“finsh”')],
  });
});

test('addresses that readers cannot reach are known', () => {
  const hosts = [
    'localhost:8008',
    '127.0.0.1',
    '[::1]',
    '192.168.1.2',
    'pc.local',
    '10.example.org',
  ];
  expect(hosts.filter((host) => !isLocal(`http://${host}/`))).toEqual(['10.example.org']);
});

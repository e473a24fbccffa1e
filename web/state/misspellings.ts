// Attributes and parameters that are none of ours, but were plainly meant to be.
import { attributeName, STATE_KEYS } from './state.ts';

const NAMES = [...STATE_KEYS.map(attributeName), 'site', 'eager'];

/** Other words for an option, without their hyphens. */
const SYNONYMS = new Map([
  ...['size', 'boardsize', 'queens'].map((word) => [word, 'n'] as const),
  ...['fen', 'board'].map((word) => [word, 'position'] as const),
  ...['algorithm', 'algo'].map((word) => [word, 'method'] as const),
  ...['max', 'maxsize', 'maxn'].map((word) => [word, 'max-count'] as const),
]);

/** Sites add these to links for their own purposes. */
const FOREIGN = [
  'share',
  'tag',
  'feed',
  'speed',
  'send',
  'seen',
  'hidden',
  'side',
  'wide',
  'ride',
  'hid',
  'hire',
  'hive',
  'hike',
];

/** Whether adding, dropping or changing a letter, or swapping two, makes one word of the other. */
function isOneSlipFrom(a: string, b: string): boolean {
  const at = [...a].findIndex((letter, index) => letter !== b[index]);
  const [restA, restB] = [a, b].map((word) => word.slice(at < 0 ? a.length : at)) as [
    string,
    string,
  ];
  const swapped = restA.charAt(1) + restA.charAt(0) + restA.slice(2);
  return (
    [restA.slice(1), swapped].includes(restB) || [restA, restA.slice(1)].includes(restB.slice(1))
  );
}

/** The option that this name is close to. Undefined for an option's own name, and for a stranger. */
export function optionMeant(name: string): string | undefined {
  if (NAMES.includes(name) || FOREIGN.includes(name) || !/^[a-z][\w-]{2,}$/.test(name)) return;
  const bare = (word: string): string => word.replace(/[-_]/g, '');
  return SYNONYMS.get(bare(name)) ?? NAMES.find((ours) => isOneSlipFrom(bare(name), bare(ours)));
}

import { emptyBoard } from '../../web/state/position.ts';
import type { Method } from '../../web/state/state.ts';
import searchService, { type SearchSpec } from '../../web/worker/search/search.ts';
import { shippedSearch } from './kernel.ts';

export const search = searchService(await shippedSearch());

export function specOf(method: Method, size: number): SearchSpec {
  return { method, position: emptyBoard(size), seed: 1, sideways: 0 };
}

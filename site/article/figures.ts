// The article's boards and tables, as HTML. All but the published counts come from the kernel.
import type { MainModule as Core } from '../../build/wasm/core.cjs';
import type { MainModule as Search } from '../../build/wasm/search.cjs';
import { PUBLISHED_TOTALS } from '../../web/clients/count/published.ts';
import { formatNumber } from '../../web/state/numbers.ts';
import { emptyBoard } from '../../web/state/position.ts';
import type { Method } from '../../web/state/state.ts';
import {
  queensOf,
  type Board,
  type Link,
  type Mark,
  type Square,
} from '../../web/ui/board-model.ts';
import { boardSvg } from '../../web/ui/board-svg.ts';
import { METHOD_VIEWS } from '../../web/views/search/methods.ts';
import searchService, {
  type SearchService,
  type SearchSpec,
  type SearchState,
  type Work,
} from '../../web/worker/search/search.ts';

const FIRST_COUNTED: Record<number, string | undefined> = {
  8: '1850',
  24: '2004',
  25: '2005',
  26: '2009',
  27: '2016',
};

function finish<T>(ask: () => T | undefined): T {
  for (;;) {
    const answer = ask();
    if (answer !== undefined) return answer;
  }
}

function nth(kernel: Core, n: number, number: number): number[] {
  const [list] = finish(() => kernel.solutionPage(n, false, number, 1));
  if (!list) throw new Error(`Size ${n} has no solution ${number}.`);
  return list;
}

function inRow(boards: Board[]): string {
  const pictures = boards.map((board) => boardSvg({ labels: 'none', ...board }));
  return `<div class="boards">${pictures.join('')}</div>`;
}

function smallCounts(kernel: Core): string {
  const sizes = Array.from({ length: 10 }, (_, index) => index + 1);
  const counts = sizes.map((n) => finish(() => kernel.solutionCensus(n)));
  const row = (name: string, key: 'all' | 'unique'): string =>
    `<tr><th scope="row">${name}</th>${counts.map((count) => `<td>${count[key]}</td>`).join('')}</tr>`;
  const heads = sizes.map((n) => `<th scope="col">${n}</th>`).join('');
  return `<table class="across"><thead><tr><th scope="row"><i>n</i></th>${heads}</tr></thead>
    <tbody>${row('Solu&shy;tions', 'all')}${row('Differ&shy;ent', 'unique')}</tbody></table>`;
}

function symmetricFamily(kernel: Core): string {
  const families = finish(() => kernel.solutionPage(8, true, 1, 12)).map((list) => [
    ...new Map(kernel.solutionRelatives(list).map((image) => [image.join(), image])).values(),
  ]);
  const small = families.filter((family) => family.length < 8).flat();
  return inRow(small.map((list) => ({ size: 8, queens: queensOf(list) })));
}

function sixQueens(kernel: Core): string {
  const [knights = [], ...others] = finish(() => kernel.solutionPage(6, false, 1, 4)).map(queensOf);
  const lines = knights.flatMap((from, row): Link[] => {
    const to = knights[row + 1];
    return to && to.column > from.column ? [{ from, to, tone: 'accent' }] : [];
  });
  return inRow([
    { size: 6, queens: knights, lines },
    ...others.map((queens) => ({ size: 6, queens })),
  ]);
}

function specOf(method: Method, size: number, sideways = 0): SearchSpec {
  return { method, position: emptyBoard(size), seed: 1, sideways };
}

/** The search for four queens at its first two dead ends, and at its first solution. */
function backtracking(search: SearchService): string {
  const size = 4;
  const spec = specOf('backtracking', size);
  const boards: Board[] = [];
  for (let step = 1; ; step++) {
    const { kind, queens, row, closed } = search.towards(spec, step);
    const board: Board = { size, queens: queensOf(queens) };
    if (kind === 'solution') return inRow([...boards.slice(0, 2), board]);
    const deadEnd = kind === 'reject' && closed === 2 ** size - 1;
    if (deadEnd && search.towards(spec, step + 1).kind === 'retreat') {
      const marks = Array.from({ length: size }, (_, column): Mark => {
        return { row: row - 1, column, shape: 'cross', tone: 'clash' };
      });
      boards.push({ ...board, marks });
    }
  }
}

/** The first step of a method that passes a test, as the tab draws it. */
function firstScene(
  search: SearchService,
  method: Method,
  wanted: (state: SearchState) => unknown,
): Board {
  const state = search.states(specOf(method, 8), 0, 100).find(wanted);
  if (!state) throw new Error(`The article needs a step that ${method} does not take.`);
  return METHOD_VIEWS[method].scene({ size: 8, labels: 'none' }, state);
}

function otherMethods(search: SearchService): Record<string, string> {
  const work = (...named: Parameters<typeof specOf>): Work =>
    search.workToFirstSolution(specOf(...named));
  const percent = ({ solved, boards }: Work): string => `${Math.round((100 * solved) / boards)}%`;
  return {
    'look-and-repair': inRow([
      firstScene(search, 'forward-checking', ({ figures }) => figures.exhaustedRow),
      firstScene(search, 'hill-climbing', ({ kind }) => kind === 'stuck'),
    ]),
    'backtracking-20': formatNumber(work('backtracking', 20).queens),
    'forward-checking-20': formatNumber(work('forward-checking', 20).queens),
    'fewest-options-20': formatNumber(work('fewest-options', 20).queens),
    'hill-climbing-solves': percent(work('hill-climbing', 8)),
    'sideways-solves': percent(work('hill-climbing', 8, 100)),
  };
}

/** A solution's queens on light squares and those on dark, each with their diagonals; then both. */
function colours(kernel: Core): string {
  const size = 8;
  const all = queensOf(nth(kernel, size, 22));
  const diagonalsOf = (from: Square, accent: boolean): Link[] =>
    [-1, 1].flatMap((down) =>
      [-1, 1].map((right): Link => {
        const room = (at: number, step: number): number => (step === 1 ? size - 1 - at : at);
        const length = Math.min(room(from.row, down), room(from.column, right));
        const to = { row: from.row + down * length, column: from.column + right * length };
        return { from, to, tone: accent ? 'accent' : 'plain', dashed: true };
      }),
    );
  const onColour = (light: boolean): Required<Pick<Board, 'size' | 'queens' | 'lines'>> => {
    const own = all.filter(({ row, column }) => ((row + column) % 2 === 0) === light);
    return {
      size,
      queens: own.map((queen) => ({ ...queen, accent: light })),
      lines: own.flatMap((queen) => diagonalsOf(queen, light)),
    };
  };
  const [light, dark] = [onColour(true), onColour(false)];
  return inRow([light, dark, { size, queens: [...light.queens, ...dark.queens] }]);
}

function publishedCounts(): string {
  const rows = PUBLISHED_TOTALS.map((total, index) => {
    const digits = formatNumber(total).replaceAll(',', ',<wbr>');
    const year = FIRST_COUNTED[index + 1] ?? '';
    return `<tr><th scope="row">${index + 1}</th><td>${digits}</td><td>${year}</td></tr>`;
  });
  return `<table class="published"><caption>The published counts, and the years of some landmarks.</caption>
    <thead><tr><th scope="col"><i>n</i></th><th scope="col">Solu&shy;tions</th><th scope="col">Year</th></tr></thead>
    <tbody>${rows.join('')}</tbody></table>`;
}

/** By the names that index.html gives them, between double braces. */
export function figures(kernel: Core, searchKernel: Search): Record<string, string> {
  const search = searchService(searchKernel);
  return {
    'first-solution': boardSvg({ size: 8, labels: 'numbers', queens: queensOf(nth(kernel, 8, 1)) }),
    'all-of-8': formatNumber(finish(() => kernel.solutionCensus(8)).all),
    'small-counts': smallCounts(kernel),
    symmetric: symmetricFamily(kernel),
    'six-queens': sixQueens(kernel),
    backtracking: backtracking(search),
    ...otherMethods(search),
    colours: colours(kernel),
    'published-counts': publishedCounts(),
  };
}

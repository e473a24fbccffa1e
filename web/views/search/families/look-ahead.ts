// What the tree searches that look ahead have in common.

import { isEmpty } from '../../../state/position.ts';
import type { Board, Mark, Shade } from '../../../ui/board-model.ts';
import type { SearchSpec, SearchState } from '../../../worker/search/search.ts';
import { listing, pythonDict, pythonPairs, type ListingLine } from '../listing.ts';
import type { MethodView } from '../method.ts';
import { WORDS } from '../words.ts';
import { deadRow, retreatSentence, solutionSentence, treeKey, treeScene } from './tree-search.ts';

interface LookAhead extends Pick<MethodView, 'choosesRows'> {
  /** For a queen that leaves every empty row a square. */
  readonly placeSentence: MethodView['sentence'];
  /** Python that sets `row` from `free`, which maps each empty row to its columns. */
  readonly chooseRow: string;
}

/** What a row shows. `open` and `tried` have a bit for each column, and `row` is from 0. */
function rowMarks(
  size: number,
  row: number,
  open: number,
  tried: number,
  next = false,
): { marks: Mark[]; shaded: Shade[] } {
  const squares = (columns: number): Shade[] =>
    Array.from({ length: size }, (_, column) => ({ row, column })).filter(
      ({ column }) => columns & (1 << column),
    );
  return {
    marks: [
      ...squares(open & tried).map((at): Mark => ({ ...at, shape: 'ring' })),
      ...squares(open & ~tried).map((at): Mark => ({
        ...at,
        shape: 'dot',
        tone: next ? 'accent' : 'plain',
      })),
    ],
    shaded: squares(~open),
  };
}

function scene(start: Board, state: SearchState): Board {
  const board = treeScene(start, state);
  if (state.kind === 'solution' || (state.finished && state.kind !== 'start')) return board;
  const { size } = start;
  const lifted = state.kind === 'retreat';
  const { exhaustedRow, nextRow } = state.figures;
  // A queen is lifted for a row that had no square, or whose squares have all been tried.
  const dead = exhaustedRow || (lifted ? nextRow : 0);
  const rows = Array.from({ length: size }, (_, row) => {
    const open = state.options[row] ?? 0;
    if (state.kind !== 'start' && row + 1 === state.row) {
      const [hers, before] = [1 << (state.column - 1), (1 << (state.column - 1)) - 1];
      const { marks, shaded } = rowMarks(
        size,
        row,
        ~state.closed & (lifted ? ~hers : before),
        before,
      );
      return {
        marks,
        shaded: lifted ? shaded.filter(({ column }) => column + 1 !== state.column) : [],
      };
    }
    if (state.queens[row]) return { marks: [], shaded: [] };
    if (row + 1 === dead) {
      const { marks, shaded } = rowMarks(size, row, open, open);
      const crosses = shaded.map((at): Mark => ({ ...at, shape: 'cross', tone: 'clash' }));
      return { marks: [...marks, ...crosses], shaded: deadRow(start, dead) };
    }
    return rowMarks(size, row, open, 0, !dead && row + 1 === nextRow);
  });
  return {
    ...board,
    shaded: rows.flatMap(({ shaded }) => shaded),
    marks: [...rows.flatMap(({ marks }) => marks), ...(board.marks ?? [])],
  };
}

function program({ position }: SearchSpec, chooseRow: string): ListingLine[] {
  const start = `
for r, c in ${pythonPairs(position.blocked)}:  # blocked
    free[r].remove(c)
for r, c in queens.items():  # fixed
    free = strike(free, r, c)
possible = all(free.values())
print(search(free) if possible else 0) # @start`;
  return listing(`N = ${position.size}
queens = ${pythonDict(position.queens)}  # row: column

def search(free):  # row: its squares left
    if not free:
        return 1 # @solution
    found = 0
    ${chooseRow}
    for col in free[row]:
        queens[row] = col # @place
        left = strike(free, row, col)
        if all(left.values()):
            found += search(left)
        del queens[row] # @retreat
    return found

def strike(free, row, col):
    def safe(r, c):
        gap = abs(r - row)
        return abs(c - col) not in (0, gap)
    return {
        r: [c for c in free[r] if safe(r, c)]
        for r in free if r != row}

lines = range(1, N + 1)
free = {r: list(lines) for r in lines}${isEmpty(position) ? '\nprint(search(free)) # @start' : start}`);
}

export function lookAhead({ placeSentence, chooseRow, ...rest }: LookAhead): MethodView {
  return {
    ...rest,
    key: (start) => treeKey(start, ['left', 'nextRow', 'struckOut', 'emptiedRow']),
    longest: WORDS.lookAhead.longest,

    sentence(board, state) {
      const { nextRow, exhaustedRow } = state.figures;
      if (state.kind === 'solution') return solutionSentence(board, state);
      if (state.kind === 'retreat') return retreatSentence(board, state);
      if (state.kind === 'place') {
        if (exhaustedRow) return WORDS.lookAhead.empties(board, state, exhaustedRow);
        return nextRow ? placeSentence(board, state) : WORDS.lookAhead.fills(board, state);
      }
      if (!nextRow) return WORDS.tree.allFixed;
      if (exhaustedRow) return WORDS.lookAhead.overAtOnce(board, exhaustedRow);
      return WORDS.lookAhead.begins(board, nextRow);
    },

    scene,
    totals: ({ placed, retreats, solutions }) => ({ placed, retreats, solutions }),
    listing: (spec) => program(spec, chooseRow),
  };
}

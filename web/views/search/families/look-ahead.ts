// What the tree searches that look ahead have in common.

import { isEmpty } from '../../../state/position.ts';
import type { Board, Mark } from '../../../ui/board-model.ts';
import type { SearchSpec, SearchState } from '../../../worker/search/search.ts';
import { listing, pythonDict, pythonPairs, type ListingLine } from '../listing.ts';
import type { MethodView } from '../method.ts';
import { WORDS } from '../words.ts';
import { deadRow, retreatSentence, solutionSentence, treeScene } from './tree-search.ts';

interface LookAhead extends Pick<MethodView, 'choosesRows'> {
  /** For a queen that leaves every empty row a square. */
  readonly placeSentence: MethodView['sentence'];
  /** Python that sets `row` from `free`, which maps each empty row to its columns. */
  readonly chooseRow: string;
}

function scene(start: Board, state: SearchState): Board {
  const board = treeScene(start, state);
  if (state.kind === 'solution' || (state.finished && state.kind !== 'start')) return board;
  const lifted = state.kind === 'retreat';
  const { exhaustedRow, nextRow } = state.figures;
  // A queen is lifted for a row that had no square, or whose squares have all been tried.
  const dead = exhaustedRow || (lifted ? nextRow : 0);
  const shaded = deadRow(start, dead);
  const marks: Mark[] = [];
  for (let row = 0; row < start.size; row++) {
    if (state.queens[row] || (lifted && row + 1 === state.row)) continue;
    const tone = !dead && row + 1 === nextRow ? 'accent' : 'plain';
    for (let column = 0; column < start.size; column++) {
      if ((state.options[row] ?? 0) & (1 << column))
        marks.push({ row, column, shape: 'dot', tone });
      else if (row + 1 === dead) marks.push({ row, column, shape: 'cross', tone: 'clash' });
      else shaded.push({ row, column });
    }
  }
  return { ...board, shaded, marks: [...marks, ...(board.marks ?? [])] };
}

function program({ position }: SearchSpec, chooseRow: string): ListingLine[] {
  const start = `
for r, c in ${pythonPairs(position.blocked)}:  # blocked
    free[r].remove(c)
for r, c in queens.items():  # fixed
    free = strike(free, r, c)`;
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
free = {r: list(lines) for r in lines}${isEmpty(position) ? '' : start}
print(search(free)) # @start`);
}

export function lookAhead({ placeSentence, chooseRow, ...rest }: LookAhead): MethodView {
  return {
    ...rest,
    key: WORDS.lookAhead.key,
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
      return WORDS.lookAhead[state.finished ? 'overAtOnce' : 'begins'](board, nextRow);
    },

    scene,
    totals: ({ placed, retreats, solutions }) => ({ placed, retreats, solutions }),
    listing: (spec) => program(spec, chooseRow),
  };
}

// What the methods that repair a full board have in common.

import { formatNumber, formatQuantity } from '../../../state/numbers.ts';
import { describeBoard, queensOf, type Board, type Mark } from '../../../ui/board-model.ts';
import type { SearchSpec, SearchState } from '../../../worker/search/search.ts';
import { listing, pythonDict, type ListingLine } from '../listing.ts';
import type { MethodView } from '../method.ts';
import { solutionSentence, solvedScene, squareOf } from '../words.ts';

interface Repair extends Pick<MethodView, 'label' | 'key' | 'goesSideways'> {
  readonly moveSentence: MethodView['sentence'];
  readonly stuckSentence: (state: SearchState) => string;
  /** How the number on a square is written, if not plainly. */
  readonly writeScore?: (score: number) => string;
  readonly totals?: MethodView['totals'];
  /** Python: the imports, and the function `repair`, which says whether it solved the board. */
  readonly imports: string;
  readonly program: (spec: SearchSpec) => string;
}

export function clashesInWords(count: number): string {
  return count === 0 ? 'no clash' : formatQuantity(count, 'clash', 'clashes');
}

function scene(start: Board, state: SearchState, writeScore: (score: number) => string): Board {
  const { size, labels } = start;
  const queens = queensOf(state.queens);
  if (state.kind === 'solution') return solvedScene({ size, labels, queens });
  const here = squareOf(state);
  const moved = state.kind === 'move';
  const attacked = new Set(state.clashes.flat());
  const squares = state.scores.map((score, index) => {
    return { row: Math.floor(index / size), column: index % size, text: writeScore(score) };
  });
  const best = squares.filter(({ row, column }) => (state.options[row] ?? 0) & (1 << column));
  const from = (state.figures.fromColumn ?? 0) - 1;
  // The way that she came.
  const track = squares.filter(
    ({ row, column }) => moved && row === here.row && (column - from) * (column - here.column) <= 0,
  );
  const board: Board = {
    size,
    labels,
    queens: queens.map((queen) => ({ ...queen, clashing: attacked.has(queen.row + 1) })),
    notes: squares,
    shaded: track.map(({ row, column }) => ({ row, column, tone: 'accent' })),
    marks: best.map(({ row, column }): Mark => ({ row, column, shape: 'frame', tone: 'accent' })),
    lines: state.clashes.flatMap(([above, below]) => {
      const [one, other] = [queens[above - 1], queens[below - 1]];
      return one && other ? [{ from: one, to: other, faint: true }] : [];
    }),
  };
  const description = `${describeBoard(board)} It has ${clashesInWords(state.clashes.length)}.`;
  return { ...board, description };
}

function program(spec: SearchSpec, method: Repair): ListingLine[] {
  const { size, queens } = spec.position;
  return listing(`${method.imports}
N = ${size}
LINES = range(1, N + 1)

${method.program(spec)}

def attackers(row, col):
    return sum(
        abs(col - c) in (0, abs(row - r))
        for r, c in queens.items() if r != row)

def attacked():
    return [r for r in LINES
            if attackers(r, queens[r])]

def scatter():
    return {r: choice(LINES) for r in LINES}

queens = ${queens.length > 0 ? pythonDict(queens) : 'scatter()'} # @start
for board in range(N ** 3):
    if repair():
        print(*(queens[r] for r in LINES))
        break
    queens = scatter() # @restart`);
}

export function repair(method: Repair): MethodView {
  const { label, key, goesSideways, writeScore = String } = method;
  return {
    label,
    key,
    goesSideways,
    longest:
      'The queen in row 16 moves to column 16 although that adds 2 clashes: the chance was 0.0012%.',

    sentence(board, state) {
      const clashes = clashesInWords(state.clashes.length);
      switch (state.kind) {
        case 'solution':
          return solutionSentence(board, state.queens, 1).replace('Solution 1', 'A solution');
        case 'move':
          return method.moveSentence(board, state);
        case 'stuck':
          return state.finished
            ? `Stuck on all ${formatNumber(state.restarts + 1)} boards, it gives up. Repair cannot prove that there is no solution.`
            : method.stuckSentence(state);
        case 'restart':
          return `It starts again from a new board at random, which has ${clashes}.`;
        default:
          return board.queens?.length
            ? `The first board is given, and has ${clashes}.`
            : `Each row gets a queen at random, which makes ${clashes}.`;
      }
    },

    scene: (start, state) => scene(start, state, writeScore),
    totals: (state) => ({
      Clashes: state.clashes.length,
      Moves: state.moves,
      Restarts: state.restarts,
      ...method.totals?.(state),
    }),
    listing: (spec) => program(spec, method),
  };
}

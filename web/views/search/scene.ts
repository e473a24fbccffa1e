// What the board shows at a step.

import { queensOf, type Board, type Mark } from '../../ui/board-model.ts';
import type { SearchState } from '../../worker/search/search.ts';

/** The squares of the step's row that are done with: a cross if rejected, a dot if explored. */
function trail({ row, column, attacked }: SearchState): Mark[] {
  return Array.from({ length: column - 1 }, (_, left) => ({
    row: row - 1,
    column: left,
    shape: attacked & (1 << left) ? 'cross' : 'dot',
  }));
}

export function sceneAt({ size, labels }: Board, state: SearchState | undefined): Board {
  const queens = queensOf(state?.queens ?? []);
  const board: Board = { size, labels, queens };
  if (!state || state.kind === 'start' || state.finished) return board;
  const here = { row: state.row - 1, column: state.column - 1 };
  const marks = trail(state);

  switch (state.kind) {
    case 'place':
      return {
        ...board,
        queens: [...queens.slice(0, -1), { ...here, accent: true }],
        marks: [...marks, { ...here, shape: 'frame', tone: 'accent' }],
      };
    case 'reject': {
      const attacker = queens.filter(({ row }) => row === state.attackerRow - 1);
      return {
        ...board,
        queens: queens.map((queen) => ({ ...queen, clashing: attacker.includes(queen) })),
        marks: [
          ...marks,
          { ...here, shape: 'frame', tone: 'clash' },
          { ...here, shape: 'cross', tone: 'clash' },
        ],
        lines: attacker.map((to) => ({ from: here, to })),
      };
    }
    case 'retreat': {
      const exhausted = state.row < size ? size : 0;
      return {
        ...board,
        queens: [...queens, { ...here, ghost: true }],
        marks,
        shaded: Array.from({ length: exhausted }, (_, column) => ({
          row: here.row + 1,
          column,
          tone: 'clash',
          strength: 0.7,
        })),
      };
    }
    case 'solution':
      return {
        ...board,
        queens: queens.map((queen) => ({ ...queen, accent: true })),
        marks: queens.map((queen) => ({ ...queen, shape: 'frame', tone: 'accent' })),
      };
  }
}

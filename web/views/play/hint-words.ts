// A hint in words: first where to look, and then why.
import type { Hint } from '../../../build/wasm/play.cjs';
import { columnName, rowName, squareName, type Board } from '../../ui/board-model.ts';

function lineName({ lineIsRow, line }: Hint, board: Board): string {
  return lineIsRow ? `row ${rowName(board, line)}` : `column ${columnName(board, line)}`;
}

/** It does not give the move away. */
export function hintPointer(hint: Hint, board: Board): string {
  const line = lineName(hint, board);
  switch (hint.kind) {
    case 'forced':
      return `Look at ${line}. How many free squares does it have?`;
    case 'guess':
      return `Look at ${line}. No row or column has fewer free squares.`;
    case 'crossOut':
      return hint.forced.length > 0
        ? `Look at ${squareName(board, hint.square)}. What would a queen there force?`
        : `Look at ${line}. Could one queen attack all its free squares?`;
    default:
      return `Look at row ${rowName(board, hint.square.row)}. Something there must change.`;
  }
}

export function hintReason(hint: Hint, board: Board): string {
  const [name, line] = [squareName(board, hint.square), lineName(hint, board)];
  const forced = hint.forced.map((queen) => squareName(board, queen)).join(', then ');
  return {
    solved: 'It is solved.',
    hopeless: 'This challenge has no solution, whatever you play.',
    forced: `The only free square in ${line} is ${name}, so a queen goes there.`,
    crossOut: `A queen on ${name} would ${forced && `force ${forced}, and `}leave ${line} with no square.`,
    guess: `Nothing is certain yet. Try a queen on ${name}: it can be finished from there.`,
    wrongCross: `Your crosses leave no solution. One has a queen on ${name}.`,
    clashing: `Take the queen off ${name}: she attacks another.`,
    inTheWay: `Take the queen off ${name}: no solution has her and all the others, who can stay.`,
    oneOfSeveral: `Take the queen off ${name}. At least one more will have to move.`,
  }[hint.kind];
}

/** What the next press of the hint's button does. */
export function hintAction(hint: Hint | undefined, told: 'where' | 'why' | undefined): string {
  if (!hint) return 'Hint';
  if (told === 'where') return 'Why?';
  return hint.kind === 'crossOut' ? 'Cross it' : 'Do it';
}

// A position and its options as a board to draw. It needs the rules on this thread, and no worker.
import { checkWhole, MAX_SIZE } from '../runtime/limits.ts';
import { loadPlay, type Play } from '../runtime/modules.ts';
import type { DiagramOptions } from '../state/diagram.ts';
import { emptyBoard } from '../state/position.ts';
import { oneOf } from '../state/readers.ts';
import { DEFAULTS } from '../state/state.ts';
import {
  describeDrawing,
  squareName,
  type Board,
  type Labels,
  type Link,
  type Mark,
  type Square,
} from '../ui/board-model.ts';
import { WORDS } from '../ui/words.ts';
import { beyondDoubt, readOptions, type PositionOptions, type SWITCHES } from './reading.ts';

export type Diagram = DiagramOptions & Pick<PositionOptions, 'n' | (typeof SWITCHES)[number]>;

/** A diagram is often small, and its coordinates must still be legible. */
const GUTTER = 0.08;

/** To the furthest square that she attacks in each direction. */
function attackLines(rules: Play, size: number, from: Square): Link[] {
  const { attacked } = rules.review({ size, queens: [from], blocked: [] });
  const distance = (to: Square): number => Math.hypot(to.row - from.row, to.column - from.column);
  const way = (to: Square): string =>
    `${Math.sign(to.row - from.row)} ${Math.sign(to.column - from.column)}`;
  const furthest = new Map(
    [...attacked].sort((a, b) => distance(a) - distance(b)).map((to) => [way(to), to]),
  );
  return [...furthest.values()].map((to) => ({ from, to, tone: 'accent', faint: true }));
}

function labelsFor(coordinates: Diagram['coordinates']): Labels {
  if (!coordinates) return 'none';
  if (coordinates === true) return 'chess';
  const { value, error } = oneOf(
    ['chess', 'numbers'],
    String(coordinates),
    'The option “coordinates”',
  );
  if (!value) throw new RangeError(error);
  return value;
}

export async function diagramOf(text: string, options: Diagram): Promise<Board> {
  const { n, attacks, marks = '', label } = options;
  if (n !== undefined) checkWhole(n, 'The size', 1, MAX_SIZE);
  const settings = { ...(await readOptions(text, options)), fallbackSize: DEFAULTS.n };
  const rules = await loadPlay();
  const position = text.trim()
    ? beyondDoubt(rules.readPosition(text, settings)).position
    : emptyBoard(n ?? DEFAULTS.n);
  const { size } = position;
  const squaresIn = (name: string, squares: string): readonly Square[] => {
    if (!squares.trim()) return [];
    const reading = rules.readPosition(squares, { ...settings, size });
    if (reading.error)
      throw new SyntaxError(`The option “${name}” cannot be read. ${reading.error.english}`);
    const { queens, blocked } = beyondDoubt(reading).position;
    return [...queens, ...blocked];
  };
  const attackers =
    typeof attacks === 'string' ? squaresIn('attacks', attacks) : attacks ? position.queens : [];
  const clashes = options.clashes ? rules.review(position).clashes : [];
  const plain: Board = { size, labels: labelsFor(options.coordinates), gutter: GUTTER };
  const name = (at: Square): string => squareName(plain, at);
  const clashing = new Set(clashes.flatMap(({ from, to }) => [name(from), name(to)]));
  const board: Board = {
    ...plain,
    blocked: position.blocked,
    queens: position.queens.map((at) => ({ ...at, clashing: clashing.has(name(at)) })),
    marks: squaresIn('marks', String(marks)).map((at): Mark => ({
      ...at,
      shape: 'frame',
      tone: 'accent',
    })),
    lines: clashes.map(({ from, to }) => ({ from, to })),
  };
  const attacking = attackers.length > 0 ? ` ${WORDS.attackLines(attackers.map(name))}` : '';
  return {
    ...board,
    lines: [...attackers.flatMap((at) => attackLines(rules, size, at)), ...(board.lines ?? [])],
    description: label === undefined ? describeDrawing(board) + attacking : String(label),
  };
}

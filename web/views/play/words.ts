// The sentences of the tab that depend on the position.
import { COLUMN_NAMES } from '../../../build/wasm/constants.ts';
import type { Clash } from '../../../build/wasm/play.cjs';
import { formatNumber, formatQuantity } from '../../state/numbers.ts';
import { squareName, type Board } from '../../ui/board-model.ts';
import { formatClock } from '../../ui/times.ts';
import type { Level } from '../../worker/play/positions.ts';

/** The kernel's sentences give squares their chess names. This puts the board's own in their place. */
export function inBoardTerms(sentence: string, board: Board): string {
  if (board.labels !== 'numbers') return sentence;
  const { size } = board;
  return sentence.replace(/\b([a-z]{1,2})(\d{1,2})\b/g, (name, file: string, rank: string) => {
    const square = { row: size - Number(rank), column: COLUMN_NAMES.indexOf(file) };
    return squareName({ size }, square) === name ? squareName(board, square) : name;
  });
}

/** The newest clash by name, and the number of the rest. */
export function clashSentence(clashes: readonly Clash[], board: Board): string {
  const more = clashes.length - 1;
  const rest =
    more > 0 ? `, and ${formatQuantity(more, 'other pair clashes', 'other pairs clash')}` : '';
  return `${inBoardTerms(clashes.at(-1)?.text ?? '', board)}${rest}.`;
}

export const LEVEL_LABELS: Record<Level, string> = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

/** "in 2:31, with 1 hint". */
export function effortInWords({ elapsedMs, hints }: { elapsedMs: number; hints: number }): string {
  return `in ${formatClock(elapsedMs)}, with ${hints === 0 ? 'no hints' : formatQuantity(hints, 'hint')}`;
}

export function waysSentence(total: bigint): string {
  if (total === 0n) return 'No, it cannot be finished from here.';
  return `Yes, it can be finished in ${total === 1n ? 'exactly one way' : `${formatNumber(total)} ways`}.`;
}

/** "15 million", for an estimate. */
export function roughly(value: number): string {
  if (value >= 1e15) return `10 to the power ${Math.round(Math.log10(value))}`;
  const format = {
    notation: 'compact',
    compactDisplay: 'long',
    maximumSignificantDigits: 1,
  } as const;
  return value.toLocaleString('en-US', format);
}

/** "482", "12K": what fits on a square. */
export function brief(count: bigint): string {
  if (count < 1000n) return String(count);
  return count.toLocaleString('en-US', { notation: 'compact' });
}

// What the tab's three panels have in common.
import { html, nothing, type TemplateResult } from 'lit';

import type { Position, Review } from '../../../build/wasm/play.cjs';
import type { Board, Square } from '../../ui/board-model.ts';
import { iconButton } from '../../ui/controls.ts';
import { icon } from '../../ui/icons.ts';
import type { History, Way } from './history.ts';
import type PlayView from './view.ts';

export type Mode = 'play' | 'editor' | 'checker';

export interface Panel {
  /**
   * The panel has been opened, or the game has changed. Any search has been cancelled.
   * `said` is given after a move of the player's, and tells a screen reader of it.
   */
  refresh(said?: string): void;
  /** Shows a message in place of the verdict: why a search ended early, for one. */
  say(message: string): void;
  board(): Board;
  /** Absent if the board is only to be looked at. */
  activate?(square: Square): void;
  cross?(square: Square): void;
  /** The board as it is drawn while the reader points at a square. */
  preview?(board: Board, square: Square): Board;
  describe?(square: Square): string | undefined;
  /** Undoes or redoes a change, if there is one. */
  travel?(way: Way): void;
  render(): TemplateResult;
}

/** Past this a board is one red smear, and slow to draw. 32 queens on one line make 496. */
export const MOST_CLASHES_SHOWN = 500;

/** The position with its clashes joined by lines. Its first `fixed` queens are the challenge's. */
export function boardOf(position: Position, { solved, clashes }: Review, fixed = 0): Board {
  const clashing = new Set(
    clashes.flatMap(({ from, to }) => [from, to].map((at) => at.row * position.size + at.column)),
  );
  return {
    size: position.size,
    blocked: position.blocked,
    queens: position.queens.map((at, index) => ({
      ...at,
      fixed: index < fixed,
      clashing: clashing.has(at.row * position.size + at.column),
      accent: solved,
    })),
    lines: clashes.slice(0, MOST_CLASHES_SHOWN).map(({ from, to }) => ({ from, to })),
  };
}

/** A live region of a steady height, so that the buttons under it stay put. */
export function statusView(headline: unknown, detail: unknown, said = ''): TemplateResult {
  return html`<div class="status" part="status" role="status" tabindex="-1">
    <span class="visually-hidden">${said}</span>
    <p class="headline figures">${headline}</p>
    <p class="detail">${detail}</p>
  </div>`;
}

/** An unavailable one keeps the keyboard's focus. */
export function button(
  content: unknown,
  onClick: () => void,
  { kind = '', disabled = false } = {},
): TemplateResult {
  return html`<button
    class=${kind}
    part="button"
    aria-disabled=${disabled ? 'true' : nothing}
    @click=${disabled ? nothing : onClick}
  >
    ${content}
  </button>`;
}

export function historyButtons(
  history: History<unknown>,
  travel: (way: Way) => void,
): TemplateResult {
  return html`${iconButton('undo', 'Undo', () => travel('undo'), !history.can('undo'))}
  ${iconButton('redo', 'Redo', () => travel('redo'), !history.can('redo'))}`;
}

export function backButton(view: PlayView): TemplateResult {
  const back = html`${icon('previous')}Back to the game`;
  return button(back, () => view.open('play'), { kind: 'quiet back' });
}

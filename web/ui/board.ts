// The board in the page. Put `boardStyles` in the styles of the shadow root that renders it.

import { css, html, nothing, svg, unsafeCSS, type TemplateResult } from 'lit';

import { drawBoard, GUTTER, drawnLabels, type Shape } from './board-drawing.ts';
import { describeBoard, type Board } from './board-model.ts';
import { boardPaintCss } from './board-paint.ts';

function shapeView(shape: Shape): TemplateResult {
  const { paint, transform = nothing } = shape;
  if (shape.text !== undefined) {
    return svg`<text class=${paint} transform=${transform} font-size=${shape.fontSize} dy=".35em"
      >${shape.text}</text>`;
  }
  return svg`<path class=${paint} d=${shape.path} transform=${transform}
    opacity=${shape.opacity ?? nothing} stroke-width=${shape.strokeWidth ?? nothing}
    stroke-dasharray=${shape.dashes ?? nothing} />`;
}

/**
 * A square as wide as its container. With `grid` (from board-grid.ts) laid over it, the grid speaks
 * for the picture. Inside an element of class `gliding`, queens slide to their new squares.
 */
export function boardView(board: Board, grid?: TemplateResult): TemplateResult {
  const { viewBox, under, queens, over } = drawBoard(board);
  return html`<div
    class="board ${drawnLabels(board)}"
    part=${board.thumbnail ? 'thumbnail' : 'board'}
  >
    <svg
      class="drawing"
      viewBox=${viewBox}
      role="img"
      aria-label=${describeBoard(board)}
      aria-hidden=${grid ? 'true' : nothing}
    >
      ${under.map(shapeView)}
      <g class="queens">${queens.map(shapeView)}</g>
      ${over.map(shapeView)}
    </svg>
    ${grid}
  </div>`;
}

export const boardStyles = css`
  ${unsafeCSS(boardPaintCss())}

  .board {
    --_gutter: ${GUTTER * 100}%;
    position: relative;
    width: 100%;
    aspect-ratio: 1;
    direction: ltr;
    -webkit-user-select: none;
    user-select: none;
  }
  .drawing {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    text-anchor: middle;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  @media (prefers-reduced-motion: no-preference) {
    .gliding .queens path {
      transition: transform 0.18s ease-out;
    }
  }
`;

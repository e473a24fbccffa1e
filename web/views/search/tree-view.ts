// Draws the search tree as it stands at a step.

import { html, nothing, svg, type TemplateResult } from 'lit';

import { QUEEN_PATH } from '../../ui/board-drawing.ts';
import { columnName, rowName, writeColumns, type Labels } from '../../ui/board-model.ts';
import type { SearchState } from '../../worker/search/search.ts';
import {
  curve,
  GUTTER,
  legiblePitch,
  levelHeight,
  levelY,
  treeHeight,
  UNITS_PER_EM,
  type PlacedNode,
  type TreeLayout,
  type TreeShape,
} from './tree-layout.ts';
import { WORDS } from './words.ts';

export interface TreeScene {
  readonly shape: TreeShape;
  readonly labels: Labels | undefined;
  readonly width: number;
  readonly state: SearchState | undefined;
  readonly layout: TreeLayout | undefined;
  /** Called with the index of a clicked queen among the nodes. */
  readonly onPick: (index: number) => void;
}

function levels({ shape, labels, width, state }: TreeScene): TemplateResult[] {
  const { size, rows } = shape;
  const band = Math.min(levelHeight(size), 24);
  return Array.from({ length: shape.levels }, (_, index) => {
    const y = levelY(size, index + 1);
    const current = state?.figures.depth === index + 1;
    const name = rows ? rowName({ size, labels }, rows[index] ?? 0) : '';
    return svg`<g class="level ${current ? 'current' : ''}">
      <rect y=${y - band / 2} width=${width} height=${band} rx="4" />
      <path d="M${GUTTER} ${y}H${width}" />
      <text x=${GUTTER / 2} y=${y} dy=".35em">${name}</text>
    </g>`;
  });
}

/** Her column where her level tells her row, and otherwise her square: "3,5", or "e6". */
function beadText({ size, rows }: TreeShape, labels: Labels | undefined, node: PlacedNode): string {
  const board = { size, labels };
  const [row, column] = [rowName(board, node.row - 1), columnName(board, node.column - 1)];
  if (rows) return column;
  return labels === 'numbers' ? `${row},${column}` : column + row;
}

function growth(
  { shape, labels, onPick }: TreeScene,
  state: SearchState,
  layout: TreeLayout,
): TemplateResult {
  const { size } = shape;
  const { step } = state;
  const { pitch } = layout;
  const grown = layout.nodes.filter((node) => node.placedAt <= step);
  const stands = (node: PlacedNode): boolean => node.liftedAt === 0 || node.liftedAt > step;
  const solutions = grown.filter((node) => node.solution && node.placedAt < step);
  const deadEnds = grown.filter((node) => node.isTip && !node.solution && !stands(node));
  const fruitful = new Set<PlacedNode>();
  for (let node of solutions as (PlacedNode | undefined)[]) {
    for (; node; node = layout.nodes[node.parent]) fruitful.add(node);
  }

  const edges = (nodes: Iterable<PlacedNode>): string => Array.from(nodes, (n) => n.edge).join('');
  const earlier = grown
    .filter((node) => node.hasElders)
    .map((node) => curve(layout.nodes[node.parent] ?? layout.root, { x: GUTTER, y: node.y - 9 }));

  const labelled = pitch >= legiblePitch(shape);
  const height = Math.min(levelHeight(size) - 5, pitch > 24 ? 22 : 17);
  const breadth = Math.min(pitch - 1, Math.max(height, legiblePitch(shape)));
  const queen = (node: PlacedNode): TemplateResult => {
    const state = stands(node) ? 'standing' : fruitful.has(node) ? 'fruitful' : '';
    const pick = (): void => onPick(layout.nodes.indexOf(node));
    return svg`<g class="node ${state} ${node.liftedAt === step ? 'lifted' : ''}"
      transform="translate(${node.x} ${node.y})" @click=${pick}>
      <rect x=${-breadth / 2} y=${-height / 2} width=${breadth} height=${height}
        rx=${Math.min(breadth, height) / 2} />
      <text dy=".35em">${beadText(shape, labels, node)}</text>
    </g>`;
  };
  const stopBar = ({ x, y }: PlacedNode): string =>
    `M${String(x - 3)} ${String(y + height / 2 + 3.5)}h6`;
  const crown = ({ x, y }: PlacedNode): TemplateResult =>
    labelled
      ? svg`<path class="crown" d=${QUEEN_PATH}
          transform="translate(${x - 10} ${y + height / 2 - 1}) scale(.2)" />`
      : svg`<circle class="crown" cx=${x} cy=${y} r="2" />`;

  return svg`<g class=${labelled ? 'close' : 'far'}>
    <path class="edges earlier" d=${earlier.join('')} />
    <path class="edges" d=${edges(grown)} />
    <path class="edges fruitful" d=${edges(fruitful)} />
    <path class="edges standing" d=${edges(grown.filter(stands))} />
    <circle class="root" cx=${layout.root.x} cy=${layout.root.y} r="3.5" />
    ${labelled ? svg`<path class="dead-ends" d=${deadEnds.map(stopBar).join('')} />` : nothing}
    ${labelled ? grown.map(queen) : nothing} ${solutions.map(crown)}
  </g>`;
}

function describe({ shape: { size }, labels, state }: TreeScene): string {
  if (!state?.placed) return WORDS.emptyTree;
  const { queens, branches } = state;
  const fromTop = queens.length > 0 && !queens.includes(0);
  const path = fromTop ? WORDS.currentBranch(writeColumns({ size, labels }, queens)) : '';
  return `${WORDS.treeWith(branches)} ${path}`.trim();
}

export function treeView(scene: TreeScene): TemplateResult {
  const { shape, width, state, layout } = scene;
  return html`<svg
    class="chart tree"
    width="100%"
    height="${treeHeight(shape) / UNITS_PER_EM}em"
    viewBox="0 0 ${width} ${treeHeight(shape)}"
    role="img"
    aria-label=${describe(scene)}
  >
    ${levels(scene)} ${state && layout ? growth(scene, state, layout) : nothing}
  </svg>`;
}

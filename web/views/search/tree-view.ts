// Draws the search tree as it stands at a step.

import { html, nothing, svg, type TemplateResult } from 'lit';

import { formatQuantity } from '../../state/numbers.ts';
import { QUEEN_PATH } from '../../ui/board-drawing.ts';
import { columnName, rowName, writeColumns, type Labels } from '../../ui/board-model.ts';
import type { SearchState } from '../../worker/search/search.ts';
import {
  curve,
  GUTTER,
  legiblePitch,
  levelHeight,
  levelY,
  type PlacedNode,
  type TreeLayout,
} from './tree-layout.ts';

export interface TreeScene {
  readonly size: number;
  readonly labels: Labels | undefined;
  readonly width: number;
  readonly state: SearchState | undefined;
  readonly layout: TreeLayout | undefined;
  /** Called with the step at which a clicked queen was placed. */
  readonly onPick: (step: number) => void;
}

/** Room under the last row for a solution's crown. */
const FOOT = 28;

function levels({ size, labels, width, state }: TreeScene): TemplateResult[] {
  const band = Math.min(levelHeight(size), 24);
  return Array.from({ length: size }, (_, index) => {
    const y = levelY(size, index + 1);
    const current = state?.kind !== 'start' && state?.row === index + 1;
    return svg`<g class="level ${current ? 'current' : ''}">
      <rect y=${y - band / 2} width=${width} height=${band} rx="4" />
      <path d="M${GUTTER} ${y}H${width}" />
      <text x=${GUTTER / 2} y=${y} dy=".35em">${rowName({ size, labels }, index)}</text>
    </g>`;
  });
}

function growth(
  { size, labels, onPick }: TreeScene,
  state: SearchState,
  layout: TreeLayout,
): TemplateResult {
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

  const labelled = pitch >= legiblePitch(size);
  const height = Math.min(levelHeight(size) - 5, pitch > 24 ? 22 : 17);
  const breadth = Math.min(pitch - 1, Math.max(height, legiblePitch(size)));
  const queen = (node: PlacedNode): TemplateResult => {
    const state = stands(node) ? 'standing' : fruitful.has(node) ? 'fruitful' : '';
    const pick = (): void => {
      if (node.placedAt > 0) onPick(node.placedAt);
    };
    return svg`<g class="node ${state} ${node.liftedAt === step ? 'lifted' : ''}"
      transform="translate(${node.x} ${node.y})" @click=${pick}>
      <rect x=${-breadth / 2} y=${-height / 2} width=${breadth} height=${height}
        rx=${Math.min(breadth, height) / 2} />
      <text dy=".35em">${columnName({ size, labels }, node.column - 1)}</text>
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

function describe({ size, labels, state }: TreeScene): string {
  if (!state?.placed) return 'The search tree, with no queen placed yet.';
  const path =
    state.queens.length > 0
      ? ` The current one is ${writeColumns({ size, labels }, state.queens)}.`
      : '';
  return `The search tree, with ${formatQuantity(state.branches, 'branch', 'branches')}.${path}`;
}

export function treeView(scene: TreeScene): TemplateResult {
  const { size, state, layout } = scene;
  return html`<svg
    class="tree"
    width="100%"
    height=${levelY(size, size) + FOOT}
    role="img"
    aria-label=${describe(scene)}
  >
    ${levels(scene)} ${state && layout ? growth(scene, state, layout) : nothing}
  </svg>`;
}

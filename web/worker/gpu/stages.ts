// The shaders in the order in which a round goes through them.

import allot from '../../../shaders/allot.wgsl?raw';
import halves from '../../../shaders/halves.wgsl?raw';
import join from '../../../shaders/join.wgsl?raw';
import order from '../../../shaders/order.wgsl?raw';
import quadrants from '../../../shaders/quadrants.wgsl?raw';
import shared from '../../../shaders/round.wgsl?raw';
import strips from '../../../shaders/strips.wgsl?raw';
import { QUADRANTS, type Round } from './round.ts';

export type BufferName =
  'input' | 'report' | 'orders' | 'counters' | 'quadrantKeys' | 'keys' | 'strips';

type Grid = [number, number, number];

interface Recipe {
  readonly name: string;
  readonly code: string;
  readonly constants?: Record<string, number>;
  /** In the order of the shader's bindings, after the input and the report. */
  readonly buffers: readonly BufferName[];
  readonly grid: (round: Round) => Grid;
}

export interface Stage extends Recipe {
  readonly pipeline: GPUComputePipeline;
}

/** Workgroups for so much work. Each of these shaders strides on if there is more. */
function groups(work: number, each: number): number {
  return Math.min(Math.max(Math.ceil(work / each), 1), 65_535);
}

/** Counting, allotting and writing. */
function countingSort(lister: Recipe, room: BufferName, sorts: (round: Round) => number): Recipe[] {
  return [
    { ...lister, name: `count ${lister.name}`, constants: { WRITING: 0 } },
    {
      name: `allot ${lister.name}`,
      code: allot,
      constants: { HALVES: Number(room === 'keys') },
      buffers: ['counters', room],
      grid: (round) => [sorts(round), round.pieces, 1],
    },
    { ...lister, name: `write ${lister.name}`, constants: { WRITING: 1 } },
  ];
}

const RECIPES: readonly Recipe[] = [
  { name: 'order', code: order, buffers: ['orders'], grid: ({ pieces }) => [1, pieces, 1] },
  ...countingSort(
    {
      name: 'quadrants',
      code: quadrants,
      buffers: ['orders', 'counters', 'quadrantKeys'],
      grid: ({ rows, pieces }) => [groups(rows ** (rows > 8 ? 3 : 2), 64), QUADRANTS, pieces],
    },
    'quadrantKeys',
    () => QUADRANTS,
  ),
  ...countingSort(
    {
      name: 'halves',
      code: halves,
      buffers: ['orders', 'counters', 'quadrantKeys', 'keys'],
      // An odd stride spreads the patterns that have the right number of rows evenly.
      grid: ({ rows, pieces }) => [groups(2 ** rows, rows > 9 ? 8 : 128) | 1, 2, pieces],
    },
    'keys',
    ({ lists }) => lists,
  ),
  {
    name: 'strips',
    code: strips,
    buffers: ['keys', 'strips'],
    grid: ({ expectedKeys }) => [groups(expectedKeys, 8192), 1, 1],
  },
  {
    name: 'join',
    code: join,
    buffers: ['counters', 'keys', 'strips'],
    grid: ({ expectedKeys, pieces }) => [groups(expectedKeys / pieces, 4096), pieces, 1],
  },
];

/** The join's tables take 128 bytes for each value of a chunk, beside 7 kB of other things. */
function chunkBits({ maxComputeWorkgroupStorageSize }: GPUSupportedLimits): number {
  return Math.min(8, Math.floor(Math.log2((maxComputeWorkgroupStorageSize - 7000) / 128)));
}

export function compileStages(device: GPUDevice): Promise<Stage[]> {
  return Promise.all(
    RECIPES.map(async (recipe) => ({
      ...recipe,
      pipeline: await device.createComputePipelineAsync({
        layout: 'auto',
        compute: {
          module: device.createShaderModule({ label: recipe.name, code: shared + recipe.code }),
          constants: { CHUNK_BITS: chunkBits(device.limits), ...recipe.constants },
        },
      }),
    })),
  );
}

// The GPU's buffers, and the way of one round through them.

import type { Round } from './round.ts';
import type { BufferName, Stage } from './stages.ts';

/** What a round that ran to its end found. */
export interface Report {
  /** One for each piece, or nothing if the keys did not fit. */
  readonly totals: BigUint64Array | undefined;
  /** The share of the largest buffer allowed that its keys need. */
  readonly fullness: number;
  /** What it did, for the benchmark. */
  readonly work: Record<'placements' | 'keys' | 'tiles' | 'probes', number>;
}

const KEY_BYTES = 8;
const STRIP_KEYS = 32;
const ORDER_BYTES = 65 * 4;
const REPORT_HEAD_BYTES = 24;

/** Larger rounds gain little, and the join's sums for one thread are safe up to here. */
const MOST_BUFFER_BYTES = 2 ** 29;

export class Workspace {
  /** That one buffer may hold. */
  readonly mostKeys: number;

  readonly #device: GPUDevice;
  readonly #buffers = new Map<BufferName, GPUBuffer>();
  readonly #idleReadBacks: GPUBuffer[] = [];
  /** Room for keys starts small and grows with what rounds need. */
  readonly #room = { quadrantKeys: 2 ** 12, keys: 2 ** 12 };

  constructor(device: GPUDevice) {
    this.#device = device;
    const { maxBufferSize, maxStorageBufferBindingSize } = device.limits;
    const bytes = Math.min(maxBufferSize, maxStorageBufferBindingSize, MOST_BUFFER_BYTES);
    this.mostKeys = 2 ** Math.floor(Math.log2(bytes / KEY_BYTES));
  }

  /** The buffer of this name, replaced by an empty one if it is smaller than `bytes`. */
  buffer(name: BufferName, bytes = 0): GPUBuffer {
    let buffer = this.#buffers.get(name);
    if (!buffer || buffer.size < bytes) {
      buffer?.destroy(); // Rounds that are already submitted keep it.
      buffer = this.#device.createBuffer({
        label: name,
        size: 2 ** Math.ceil(Math.log2(bytes)),
        usage: GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST | GPUBufferUsage.COPY_SRC,
      });
      this.#buffers.set(name, buffer);
    }
    return buffer;
  }

  /** Uploads a round, and clears what the last one left. */
  load(round: Round): void {
    const { keys, quadrantKeys } = this.#room;
    this.buffer('orders', round.pieces * ORDER_BYTES);
    this.buffer('quadrantKeys', quadrantKeys * KEY_BYTES);
    this.buffer('keys', keys * KEY_BYTES);
    this.buffer('strips', (keys / STRIP_KEYS) * 4);
    const { queue } = this.#device;
    queue.writeBuffer(this.buffer('input', round.input.byteLength), 0, round.input);
    const encoder = this.#device.createCommandEncoder();
    encoder.clearBuffer(this.buffer('counters', round.counters * 4), 0, round.counters * 4);
    encoder.clearBuffer(this.buffer('report', REPORT_HEAD_BYTES + round.pieces * 8));
    queue.submit([encoder.finish()]);
  }

  /** Submits the loaded round at once. Rejects unless it proves that it ran to its end. */
  async run(round: Round, stages: readonly Stage[]): Promise<Report> {
    const encoder = this.#device.createCommandEncoder();
    const groupsStarted = this.#encode(encoder, round, stages);
    const room = { ...this.#room };
    const bytes = await this.#submitAndRead(encoder, this.buffer('report'));

    const [stamp, groupsDone, quadrantKeys = 0, keys = 0, tiles = 0, strips = 0] = new Uint32Array(
      bytes,
    );
    if (stamp !== round.stamp || groupsDone !== groupsStarted) {
      throw new Error('it handed back work that it had not finished');
    }
    this.#room.quadrantKeys = this.#grown(this.#room.quadrantKeys, quadrantKeys);
    this.#room.keys = this.#grown(this.#room.keys, keys);
    const fitted = quadrantKeys <= room.quadrantKeys && keys <= room.keys;
    return {
      totals: fitted ? new BigUint64Array(bytes, REPORT_HEAD_BYTES, round.pieces) : undefined,
      fullness: Math.max(quadrantKeys, keys) / this.mostKeys,
      work: { placements: quadrantKeys, keys, tiles, probes: strips * STRIP_KEYS },
    };
  }

  /** Rounds may double in size, so there is room for twice the last. */
  #grown(room: number, needed: number): number {
    return Math.min(this.mostKeys, Math.max(room, 2 ** Math.ceil(Math.log2(2 * needed))));
  }

  /** Returns the number of workgroups. */
  #encode(encoder: GPUCommandEncoder, round: Round, stages: readonly Stage[]): number {
    let groups = 0;
    for (const { name, pipeline, buffers, grid } of stages) {
      const entries = (['input', 'report', ...buffers] as const).map((buffer, binding) => ({
        binding,
        resource: { buffer: this.buffer(buffer) },
      }));
      const layout = pipeline.getBindGroupLayout(0);
      const [x, y, z] = grid(round);
      const pass = encoder.beginComputePass({ label: name });
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, this.#device.createBindGroup({ layout, entries }));
      pass.dispatchWorkgroups(x, y, z);
      pass.end();
      groups += x * y * z;
    }
    return groups;
  }

  async #submitAndRead(encoder: GPUCommandEncoder, source: GPUBuffer): Promise<ArrayBuffer> {
    const { size } = source;
    let copy = this.#idleReadBacks.pop();
    if (copy?.size !== size) {
      copy?.destroy();
      const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
      copy = this.#device.createBuffer({ size, usage });
    }
    encoder.copyBufferToBuffer(source, 0, copy, 0, size);
    this.#device.queue.submit([encoder.finish()]);
    await copy.mapAsync(GPUMapMode.READ).catch((cause: unknown) => {
      throw new Error('the device was lost', { cause });
    });
    const bytes = copy.getMappedRange().slice(0);
    copy.unmap();
    this.#idleReadBacks.push(copy);
    return bytes;
  }
}

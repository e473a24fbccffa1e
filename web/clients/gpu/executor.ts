// The GPU as one of a scheduler's executors. Nothing that it says is entered unchecked, and whatever goes
// wrong with it leaves the count to the CPU.

import gpuWorker from 'asset:gpu-worker.js';

import { KernelWorker } from '../../runtime/kernel-worker.ts';
import type { BatchResult, PlanSpec } from '../../runtime/ledger.ts';
import { core } from '../../runtime/modules.ts';
import { program, service } from '../../runtime/program.ts';
import { RestartingWorker } from '../../runtime/restarting-worker.ts';
import { randomSample } from '../../worker/gpu/pieces.ts';
import type { GpuService } from '../../worker/gpu/service.ts';
import { ExecutorStopped, type Executor } from '../count/executor.ts';
import { BatchSizer } from './batch-sizer.ts';

const gpuProgram = program(gpuWorker, core.module);
const gpu = service<GpuService>(gpuProgram, 'gpu');

function mismatch(what: string): ExecutorStopped {
  return new ExecutorStopped(
    `The GPU got ${what} wrong, so nothing that it counted in this run is kept. ` +
      'The processor counts those parts again.',
    { voidsGpuWork: true },
  );
}

function failure(error: unknown): ExecutorStopped {
  const cause = (error instanceof Error ? error.message : String(error)).replace(/\.$/, '');
  return new ExecutorStopped(
    `The GPU stopped (${cause}). The processor counts what it left unfinished.`,
  );
}

async function timed<T>(work: Promise<T>): Promise<[result: T, seconds: number]> {
  const start = performance.now();
  return [await work, (performance.now() - start) / 1000];
}

export class GpuExecutor implements Executor {
  readonly engine = 'gpu';
  readonly name: string;
  /** Resolves when the GPU has been opened and tried on known units, whatever came of it. */
  readonly started: Promise<unknown>;

  readonly #plan: PlanSpec;
  readonly #leastUnitsPerSecond: number;
  /** Never restarted: a GPU that took its worker down gets no second chance. */
  readonly #worker = new KernelWorker(gpuProgram);
  readonly #checker = new RestartingWorker(gpuProgram);
  readonly #selfCheck: Promise<boolean>;
  readonly #sizer = new BatchSizer();

  /** It drops out if it proves slower than `leastUnitsPerSecond`. */
  constructor(name: string, plan: PlanSpec, leastUnitsPerSecond = 0) {
    this.name = name;
    this.#plan = plan;
    this.#leastUnitsPerSecond = leastUnitsPerSecond;
    this.#selfCheck = this.#worker.remote(gpu).start();
    this.started = this.#selfCheck.catch(() => undefined);
  }

  get batchSeconds(): number {
    return this.#sizer.batchSeconds;
  }

  /** The scheduler's even share of the last units would starve a GPU that outruns all the workers. */
  batchUnits(): number {
    return this.#sizer.batchUnits;
  }

  async count(ranges: Uint32Array): Promise<BatchResult> {
    try {
      if (!(await this.#selfCheck)) throw mismatch('a known count');
      if (this.#sizer.provesSlowerThan(this.#leastUnitsPerSecond)) {
        throw new ExecutorStopped('The GPU was tried, but it is too slow to help here.');
      }
      return await this.#countAndCheck(ranges);
    } catch (error) {
      this.close();
      throw error instanceof ExecutorStopped ? error : failure(error);
    }
  }

  /** Ends its workers, which frees the GPU's memory. */
  close(): void {
    this.#worker.end();
    this.#checker.close();
  }

  async #countAndCheck(ranges: Uint32Array): Promise<BatchResult> {
    const sample = randomSample(ranges);
    const [[{ subtotals, sampled }, seconds], [recounted, checkSeconds]] = await Promise.all([
      timed(this.#worker.remote(gpu).count(this.#plan, ranges, sample)),
      timed(this.#checker.run(gpu, (remote) => remote.recount(this.#plan, sample))),
    ]);
    if (sampled !== recounted) throw mismatch('a sample');
    const units = ranges.reduce((sum, bound, index) => (index % 2 ? sum + bound : sum - bound), 0);
    this.#sizer.record(units, seconds, checkSeconds);
    return { subtotals, cells: new BigUint64Array(), seconds };
  }
}

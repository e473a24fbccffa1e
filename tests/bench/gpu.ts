// Counts on the GPU with both hosts that ship: the command, and the page's code on Dawn, which is
// Chromium's WebGPU library.
import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';

import { create, globals } from 'webgpu';

import { shippedCore, shippedGpu, shippedHalves } from '../../tools/build/shipped.ts';
import { publishedTotal } from '../../web/clients/count/published.ts';
import { BY_COLOURS, BY_HALVES, readOnce, totalPlan, WHOLE } from '../../web/runtime/ledger.ts';
import { unwrap } from '../../web/runtime/message.ts';
import { GpuCounter } from '../../web/worker/gpu/counter.ts';
import { findAdapter, grantedLimits } from '../../web/worker/gpu/device.ts';
import { profile } from './gpu-profile.ts';

const USAGE = `Usage: npm run bench:gpu -- [SIZE...] [OPTION...]
Counts each size (by default 18, 20 and 22) on the GPU, and checks the result.
  --seconds S       stop each size after about S seconds (60), and estimate the rest
  --default-limits  keep the page's host to WebGPU's default limits, as on the smallest devices
  --profile         show how the GPU's time divides between the stages, in the page's host
  --work U          time nothing, but count the work done for U units spread over the plan`;

/** How long the CPU is timed for, to compare. */
const CPU_SECONDS = 2;

const [core, kernel] = await Promise.all([shippedCore(), shippedGpu()]);
const now = (): number => performance.now() / 1000;
const figure = (value: number): string =>
  value.toLocaleString('en', { maximumSignificantDigits: 3 });

interface Run {
  readonly seconds: number;
  readonly unitsDone: number;
  readonly units: number;
  readonly total?: bigint | string | undefined;
}

function report(
  host: string,
  size: number,
  { seconds, unitsDone, units, total }: Run,
  worker: number,
): void {
  if (total !== undefined && BigInt(total) !== publishedTotal(size)) {
    throw new Error(`${host} got ${total} for n=${size}, which is not the published count.`);
  }
  const whole = (seconds * units) / unitsDone;
  const outcome =
    total === undefined
      ? `estimated from ${unitsDone} of ${units} units`
      : `total ${total}, as published`;
  console.log(
    `n=${size}, ${host}: ${figure(whole)} s (${outcome}), about ${figure(worker / whole)} times one worker's speed`,
  );
}

/** On the first card, from start to exit, with its checks. */
function byCommand(size: number, mostSeconds: number): Run {
  const line = `timeout ${mostSeconds} dist/bin/queens count ${size} --gpu 0 --json || [ $? = 124 ]`;
  const run = JSON.parse(execFileSync('sh', ['-c', line], { encoding: 'utf8' })) as Run & {
    gpus: { stopped: boolean }[];
  };
  if (run.gpus.some(({ stopped }) => stopped)) throw new Error('The command’s GPU stopped.');
  return run;
}

/** Batches go as in the page, but the samples are recounted afterwards, for want of a thread. */
async function byPage(counter: GpuCounter, size: number, mostSeconds: number): Promise<Run> {
  const plan = totalPlan(size, BY_HALVES);
  const ledger = unwrap(core.createLedger(plan, WHOLE));
  const pace = new kernel.Pace();
  const samples = [];
  const start = now();
  for (let batch; now() - start < mostSeconds && (batch = ledger.take('gpu', pace.batchUnits));) {
    const [begun, draw] = [now(), Math.floor(Math.random() * 2 ** 53)];
    const { subtotals, sampled } = await counter.count(plan, batch.ranges, draw);
    ledger.finish(batch.id, subtotals, new BigUint64Array(), now() - begun);
    pace.record(batch.units, now() - begun, 0, counter.idleDelay);
    samples.push({ ranges: batch.ranges, draw, sampled });
  }
  const { done, units } = ledger.progress();
  const run = { seconds: now() - start, unitsDone: done, units, total: ledger.total() };
  ledger.delete();
  pace.delete();
  // The published total checks more than the samples can.
  for (const { ranges, draw, sampled } of run.total === undefined ? samples : []) {
    if (kernel.recount(plan, ranges, draw) !== sampled)
      throw new Error(`The GPU got a sample of n=${size} wrong.`);
  }
  return run;
}

/** What the shaders do for an average unit, as this GPU cuts them. Each is checked on the CPU. */
async function countWork(counter: GpuCounter, size: number, samples: number): Promise<string> {
  const plan = totalPlan(size, BY_HALVES);
  const { units } = readOnce(core.createLedger(plan, WHOLE), (ledger) => ledger.progress());
  const chosen = Array.from({ length: samples }, (_, index) =>
    Math.floor(((index + 0.5) * units) / samples),
  );
  const ranges = Uint32Array.from(chosen.flatMap((unit) => [unit, unit + 1]));
  // The first pass lets the rounds grow.
  await counter.count(plan, ranges);
  const before = new Map(Object.entries(counter.planner.work()));
  const { subtotals } = await counter.count(plan, ranges);
  const byCpu = unwrap((await shippedHalves()).createCounter(plan));
  if (String(subtotals) !== String(byCpu.count(ranges).subtotals))
    throw new Error(`The GPU got a unit of n=${size} wrong.`);
  byCpu.delete();
  return Object.entries(counter.planner.work())
    .map(([name, amount]) => `${figure((amount - (before.get(name) ?? 0)) / samples)} ${name}`)
    .join(', ');
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      seconds: { type: 'string', default: '60' },
      'default-limits': { type: 'boolean' },
      profile: { type: 'boolean' },
      work: { type: 'string' },
      help: { type: 'boolean' },
    },
  });
  if (values.help) return console.log(USAGE);
  const sizes = positionals.length > 0 ? positionals.map(Number) : [18, 20, 22];
  const seconds = Number(values.seconds);
  if (!sizes.every(Number.isInteger) || !(seconds > 0) || !/^[1-9]\d*$/.test(values.work ?? '1'))
    throw new Error(USAGE);
  for (const size of sizes) unwrap(core.createLedger(totalPlan(size), WHOLE)).delete();

  const gpu = create(['disable-dawn-features=timestamp_quantization']);
  // Dawn shuts down once nothing refers to `gpu`.
  Object.assign(globalThis, globals, { gpu });
  const found = await findAdapter(gpu);
  if (!found) throw new Error('No GPU was found. On Linux it needs a Vulkan driver and loader.');
  const start = now();
  const device = await found.adapter.requestDevice({
    requiredLimits: values['default-limits'] ? {} : grantedLimits(found.adapter),
    requiredFeatures: values.profile ? ['timestamp-query'] : [],
  });
  const counter = await GpuCounter.create(kernel, device);
  if (!(await counter.passesSelfCheck())) throw new Error('The GPU got a known unit wrong.');
  console.log(`${found.adapter.info.device}, ${found.name}: ready in ${figure(now() - start)} s`);

  for (const size of sizes) {
    if (values.work) {
      console.log(
        `n=${size}, an average unit: ${await countWork(counter, size, Number(values.work))}`,
      );
      continue;
    }
    const worker = unwrap(core.estimateSeconds(totalPlan(size, BY_COLOURS), CPU_SECONDS));
    if (process.platform === 'linux') report('the command', size, byCommand(size, seconds), worker);
    const stop = values.profile ? profile(device) : undefined;
    report('the page’s host', size, await byPage(counter, size, seconds), worker);
    const times = [...((await stop?.()) ?? [])];
    const all = times.reduce((sum, [, { ms }]) => sum + ms, 0);
    for (const [name, { ms, longestMs }] of times) {
      const share = `${((100 * ms) / all).toFixed(1)}%`.padStart(6);
      console.log(`  ${name.padEnd(16)}${share}, longest dispatch ${figure(longestMs)} ms`);
    }
  }
}

await main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
process.exit(); // Dawn would keep Node waiting.

// Counts on the GPU with the shipped shaders and host code, through Dawn, Chromium's WebGPU library.
import { readFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';

import { create, globals } from 'webgpu';

import factory from '../../build/wasm/core.cjs';
import { publishedTotal } from '../../web/clients/count/published.ts';
import { BatchSizer } from '../../web/clients/gpu/batch-sizer.ts';
import { instantiate } from '../../web/runtime/instantiate.ts';
import { totalPlan, unwrap, WHOLE } from '../../web/runtime/ledger.ts';
import { GpuCounter } from '../../web/worker/gpu/counter.ts';
import { findAdapter, grantedLimits } from '../../web/worker/gpu/device.ts';
import { carve, randomSample } from '../../web/worker/gpu/pieces.ts';
import { passesSelfCheck } from '../../web/worker/gpu/self-check.ts';
import { profile } from './gpu-profile.ts';
import { countWork } from './gpu-work.ts';

const USAGE = `Usage: npm run bench:gpu -- [SIZE...] [OPTION...]
Counts each size (by default 18, 20 and 22) on the GPU, and checks the result.
  --seconds S       stop each size after about S seconds (60), and estimate the rest
  --default-limits  keep to WebGPU's default limits, as on the smallest devices
  --profile         show how the GPU's time divides between the stages
  --work U          time nothing, but count the work done for U units spread over the plan`;

/** How long the CPU is timed for, to compare. */
const CPU_SECONDS = 2;

const wasm = await WebAssembly.compile(await readFile('build/wasm/core.wasm'));
const kernel = await instantiate(factory, wasm);
const now = (): number => performance.now() / 1000;
const figure = (value: number): string =>
  value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** Batches go as in the page, but the samples are recounted afterwards, for want of a thread. */
async function measure(counter: GpuCounter, size: number, mostSeconds: number): Promise<string> {
  const plan = totalPlan(size);
  const ledger = unwrap(kernel.createLedger(plan, WHOLE));
  const sizer = new BatchSizer();
  const samples = [];
  const start = now();
  for (let batch; now() - start < mostSeconds && (batch = ledger.take('gpu', sizer.batchUnits));) {
    const [begun, sample] = [now(), randomSample(batch.ranges)];
    const { subtotals, sampled } = await counter.count(plan, batch.ranges, sample);
    ledger.finish(batch.id, subtotals, new BigUint64Array(), now() - begun);
    sizer.record(batch.units, now() - begun, 0);
    samples.push({ sample, sampled });
  }
  const { done, units } = ledger.progress();
  const seconds = ((now() - start) * units) / done;
  const total = ledger.total();
  ledger.delete();

  // The published total checks more than the samples can.
  if (total !== undefined && total !== publishedTotal(size)) {
    throw new Error(`The GPU got ${total} for n=${size}, which is not the published count.`);
  }
  for (const { sample, sampled } of total === undefined ? samples : []) {
    if (kernel.countPiece(totalPlan(size), carve(kernel, plan, sample)[0]) !== sampled) {
      throw new Error(`The GPU got unit ${sample.unit} of n=${size} wrong.`);
    }
  }
  const outcome =
    total === undefined
      ? `estimated from ${done} of ${units} units; ${samples.length} samples agree with the CPU`
      : `total ${total}, as published`;
  const ratio = kernel.estimateSeconds(plan, CPU_SECONDS) / seconds;
  return `n=${size}: ${figure(seconds)} s (${outcome}), about ${figure(ratio)} times one worker's speed`;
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
  for (const size of sizes) unwrap(kernel.createLedger(totalPlan(size), WHOLE)).delete();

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
  if (!(await passesSelfCheck(kernel, counter))) throw new Error('The GPU got a known unit wrong.');
  console.log(`${found.adapter.info.device}, ${found.name}: ready in ${figure(now() - start)} s`);

  for (const size of sizes) {
    if (values.work) {
      const work = await countWork(kernel, device, size, Number(values.work));
      const averages = [...work].map(([name, amount]) => `${figure(amount)} ${name}`);
      console.log(`n=${size}, an average unit: ${averages.join(', ')}`);
      continue;
    }
    const stop = values.profile ? profile(device) : undefined;
    console.log(await measure(counter, size, seconds));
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

// Makes the GPU misbehave, by patching WebGPU in its worker before the shipped script runs.
import type { BrowserContext } from '@playwright/test';

export interface Fault {
  readonly kind:
    | 'destroyed'
    | 'untouched'
    | 'cut short'
    | 'overflowing'
    | 'miscounting'
    | 'miscounting, then hanging'
    | 'hanging'
    | 'crashing';
  /** It begins at this round of this board, counted from 1. The start-up check has n=20 first. */
  readonly size: number;
  readonly round: number;
}

function install({ kind, size, round }: Fault): void {
  let rounds = 0;
  let current = 0;
  let device: GPUDevice | undefined;
  const due = (): boolean => current >= round;

  /** `patch` gets the method's own work as a function. */
  function around<T extends object>(
    prototype: T,
    method: keyof T,
    patch: (work: () => unknown, self: T, args: unknown[]) => unknown,
  ): void {
    const own = prototype[method] as (...args: unknown[]) => unknown;
    Object.assign(prototype, {
      [method](this: T | undefined, ...args: unknown[]) {
        return patch(() => own.apply(this ?? self, args), this as T, args);
      },
    });
  }

  // The wait for a GPU that hangs is over at once.
  around(self, 'setTimeout', (work, _, [callback]) =>
    kind === 'hanging' && due() ? queueMicrotask(callback as () => void) : work(),
  );
  around(GPUDevice.prototype, 'createCommandEncoder', (work, self) => {
    device = self;
    return work();
  });
  // A round starts with its input, whose second word is half the size.
  around(GPUQueue.prototype, 'writeBuffer', (work, _, [, , input]) => {
    current = (input as Uint32Array)[1] === size >> 1 ? ++rounds : 0;
    if (kind === 'crashing' && due()) self.close();
    return work();
  });
  around(GPUQueue.prototype, 'submit', (work) => {
    if (kind !== 'untouched' || !due()) work();
    if (kind === 'destroyed' && due()) device?.destroy();
  });
  around(GPUComputePassEncoder.prototype, 'dispatchWorkgroups', (work, { label }) =>
    kind === 'cut short' && due() && label === 'join' ? undefined : work(),
  );
  around(GPUBuffer.prototype, 'mapAsync', (work) =>
    kind.endsWith('hanging') && due() ? new Promise(() => undefined) : work(),
  );
  // A report has six words, the fourth being the keys needed, and then two for each piece.
  around(GPUBuffer.prototype, 'getMappedRange', (work) => {
    const words = new Uint32Array((work() as ArrayBuffer).slice(0));
    if (kind === 'overflowing' && due()) words[3] = 2 ** 31;
    // Before it is due it spares a round's first piece, which the tests make the sample.
    for (
      let at = due() ? 6 : 8;
      kind.startsWith('miscounting') && current > 0 && at < words.length;
      at += 2
    ) {
      words[at] = (words[at] ?? 0) + 8;
    }
    return words.buffer;
  });
}

/** Applies to the GPU's workers that start from now on. */
export async function breakGpu(context: BrowserContext, fault: Fault): Promise<void> {
  await context.route('**/gpu-worker*.js', async (route) => {
    const response = await route.fetch();
    const body = `(${install.toString()})(${JSON.stringify(fault)});${await response.text()}`;
    await route.fulfill({ response, body });
  });
}

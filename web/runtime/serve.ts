// The inside of a worker: one instance of the kernel, and the services built on it.
import { expose } from 'comlink';

import { instantiate, type KernelFactory } from './instantiate.ts';

type Methods = Record<string, ((...args: unknown[]) => unknown) | undefined>;

/** By topic: a function that turns the kernel into an object of methods. */
type Services<Kernel> = Record<string, (kernel: Kernel) => object>;

export interface WorkerRoot {
  /** Gives the name of a lock that the worker holds for life, where the page may use locks. */
  start(module: WebAssembly.Module): Promise<string | undefined>;
  call(topic: string, method: string, ...args: unknown[]): unknown;
}

async function holdLock(): Promise<string | undefined> {
  try {
    const name = `n-queens-worker-${crypto.randomUUID()}`;
    return await new Promise((resolve, reject) => {
      const holdForever = (): Promise<never> => new Promise(() => resolve(name));
      navigator.locks.request(name, holdForever).catch(reject);
    });
  } catch {
    return undefined; // An insecure page or a sandboxed frame has no locks.
  }
}

export function serve<Kernel>(factory: KernelFactory<Kernel>, makers: Services<Kernel>): void {
  const services = new Map<string, Methods>();
  const root: WorkerRoot = {
    async start(module) {
      const [kernel, lock] = await Promise.all([instantiate(factory, module), holdLock()]);
      for (const [topic, make] of Object.entries(makers))
        services.set(topic, make(kernel) as Methods);
      return lock;
    },
    call(topic, method, ...args) {
      const service = services.get(topic);
      if (!service?.[method]) throw new Error(`This worker has no ${topic}.${method}.`);
      return service[method](...args);
    },
  };
  expose(root);
}

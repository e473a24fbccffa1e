// What a worker runs, and the names of the services in it.
import { assetBytes, freshAddress, once, type Asset } from './load.ts';

/** A worker's script and the module that it instantiates. Each is loaded once for the page. */
export interface Program {
  readonly script: Asset;
  /** An address from which this page may start the script. */
  readonly address: () => Promise<string>;
  readonly module: () => Promise<WebAssembly.Module>;
}

export function program(script: Asset, module: Program['module']): Program {
  const blobs = new Map<string, () => Promise<string>>();
  const download = async (): Promise<string> =>
    URL.createObjectURL(new Blob([await assetBytes(script)], { type: 'text/javascript' }));

  /** A worker cannot start from another origin's address, and a strict policy forbids a blob. */
  function address(): Promise<string> {
    const fresh = script instanceof URL ? freshAddress(script) : '';
    if (script instanceof URL && script.origin === self.origin) return Promise.resolve(fresh);
    const blob = blobs.get(fresh) ?? once(download);
    blobs.set(fresh, blob);
    return blob();
  }
  return { script, module, address };
}

/** One topic of those that web/worker/<program>.ts serves, as the page knows it. */
export interface Service<Methods> {
  readonly program: Program;
  readonly topic: string;
  /** Never set: it carries the type. */
  readonly methods?: Methods;
}

export function service<Methods>(program: Program, topic: string): Service<Methods> {
  return { program, topic };
}

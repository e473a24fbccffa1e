// What a worker runs, and the names of the services in it.
import { assetBytes, once, type Asset } from './load.ts';

/** A worker's script and the module that it instantiates. Each is loaded once for the page. */
export interface Program {
  readonly script: Asset;
  /** An address from which this page may start the script. */
  readonly address: () => Promise<string>;
  readonly module: () => Promise<WebAssembly.Module>;
}

/** A worker cannot start from another origin's address, and a strict policy forbids a blob. */
async function workerAddress(script: Asset): Promise<string> {
  if (script instanceof URL && script.origin === self.origin) return script.href;
  return URL.createObjectURL(new Blob([await assetBytes(script)], { type: 'text/javascript' }));
}

export function program(script: Asset, module: Program['module']): Program {
  return { script, module, address: once(() => workerAddress(script)) };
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

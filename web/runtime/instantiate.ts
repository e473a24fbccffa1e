/** The default export of a module's script, as Emscripten writes it. */
export type KernelFactory<Kernel> = (options: unknown) => Promise<Kernel>;

/** A new instance of a compiled module, with memory of its own. */
export function instantiate<Kernel>(
  factory: KernelFactory<Kernel>,
  module: WebAssembly.Module,
): Promise<Kernel> {
  return new Promise((resolve, reject) => {
    factory({
      instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void) {
        WebAssembly.instantiate(module, imports).then(done).catch(reject);
      },
    }).then(resolve, reject);
  });
}

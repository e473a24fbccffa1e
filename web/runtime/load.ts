// The one loader for all that is fetched on first use: scripts, WebAssembly and workers. A load is
// shared by all who ask for it, and one that fails can be tried again.

/**
 * Where something is. On the site that is a file's address. The package and the standalone script
 * cannot know where their files end up, so there it is a function that gives the contents.
 */
export type Source<T> = URL | (() => Promise<T>);

/** What `import file from 'asset:NAME'` gives. The contents are the file's bytes in base64. */
export type Asset = Source<string>;

const UNREACHABLE = 'the connection failed, or the host does not allow it';

export function loadFailure(source: Source<unknown>, reason: string, cause?: unknown): Error {
  const name = source instanceof URL ? source.href : 'a part of the puzzle';
  return new Error(`Could not load ${name}: ${reason}.`, { cause });
}

/** Does `work` once for all callers, unless it fails: then the next caller starts it afresh. */
export function once<T>(work: () => Promise<T>): () => Promise<T> {
  let working: Promise<T> | undefined;
  return () =>
    (working ??= work().catch((error: unknown) => {
      working = undefined;
      throw error;
    }));
}

/**
 * Write `lazyModule(() => import('./file.ts'))`. For the site, the build puts the chunk's address in
 * place of the function, since a browser may remember that an address failed and never ask again.
 */
export function lazyModule<T>(source: Source<T>): () => Promise<T> {
  let failures = 0;
  const importFrom = ({ href }: URL): Promise<T> =>
    import(
      /* @vite-ignore */ /* webpackIgnore: true */ failures ? `${href}?retry=${failures}` : href
    );
  return once(() =>
    (source instanceof URL ? importFrom(source) : source()).catch((cause: unknown) => {
      failures++;
      throw loadFailure(source, UNREACHABLE, cause);
    }),
  );
}

export async function assetBytes(asset: Asset): Promise<Uint8Array<ArrayBuffer>> {
  const unreachable = (cause: unknown): never => {
    throw loadFailure(asset, UNREACHABLE, cause);
  };
  if (!(asset instanceof URL)) {
    return Uint8Array.from(atob(await asset().catch(unreachable)), (c) => c.charCodeAt(0));
  }
  const response = await fetch(asset).catch(unreachable);
  if (!response.ok) throw loadFailure(asset, `the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer().catch(unreachable));
}

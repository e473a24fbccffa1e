// Vite plugins for the files that the script loads for itself. See web/runtime/load.ts.
import { readFile } from 'node:fs/promises';
import path from 'node:path';

import type { Plugin, Rolldown } from 'vite';

import { inRoot } from './paths.ts';

function assetBytes(name: string): Promise<Buffer> {
  return readFile(inRoot('build', name.endsWith('.wasm') ? 'wasm' : 'workers', name));
}

/** Resolves `asset:NAME`, to a file beside the script or to its bytes. */
export function assets(mode: 'linked' | 'inlined'): Plugin {
  return {
    name: 'queens-assets',
    resolveId: { filter: { id: /^(asset|bytes):/ }, handler: (id) => `\0${id}.mjs` },
    load: {
      filter: { id: /^\0(asset|bytes):/ },
      async handler(id) {
        const name = id.replace(/^.*:|\.mjs$/g, '');
        if (id.startsWith('\0bytes:')) {
          return `export default '${(await assetBytes(name)).toString('base64')}';`;
        }
        if (mode === 'inlined') {
          return `export default async () => (await import('bytes:${name}')).default;`;
        }
        const file = this.emitFile({ type: 'asset', name, source: await assetBytes(name) });
        return `export default new URL(import.meta.ROLLUP_FILE_URL_${file});`;
      },
    },
  };
}

/** These files, and all that they import without waiting to be used. */
export function withImports(bundle: Rolldown.OutputBundle, roots: string[]): Set<string> {
  const files = new Set(roots);
  for (const file of files) {
    const chunk = bundle[file];
    if (chunk?.type === 'chunk') chunk.imports.forEach((name) => files.add(name));
  }
  return files;
}

/** The chunk that holds all the code that two others would share. */
export const COMMON_CHUNK = { name: 'common', minShareCount: 2, test: /^(?!.*\.css$)/ };

/**
 * Gives `lazyModule` its chunk's address, so that it can ask again after a failure. The chunks that
 * such a chunk imports cannot be asked for again, so it may import the common one alone.
 */
export function lazyChunks(): Plugin {
  const emitted: string[] = [];
  return {
    name: 'queens-lazy-chunks',
    enforce: 'pre',
    transform: {
      filter: { code: 'lazyModule(', id: { exclude: /runtime\/load\.ts$/ } },
      handler(code, importer) {
        return code.replace(/\(\) => import\('(.+?)'\)/g, (_, file: string) => {
          const id = path.resolve(path.dirname(importer), file);
          const name = file.endsWith('/view.ts')
            ? `${path.basename(path.dirname(id))}-view`
            : undefined;
          const chunk = this.emitFile({
            type: 'chunk',
            id,
            name,
            preserveSignature: 'allow-extension',
          });
          emitted.push(chunk);
          return `new URL(import.meta.ROLLUP_FILE_URL_${chunk})`;
        });
      },
    },
    generateBundle(_, bundle) {
      const loaded = withImports(bundle, ['n-queens.js']);
      for (const lazy of emitted.map((chunk) => this.getFileName(chunk))) {
        const other = [...withImports(bundle, [lazy])].find((it) => it !== lazy && !loaded.has(it));
        if (other) this.error(`${lazy} imports ${other}, whose load could not be retried.`);
      }
    },
  };
}

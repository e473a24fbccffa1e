// Names in index.html all that its first tab needs, so that a slow connection fetches it at once
// instead of finding each file in the one before.
import type { HtmlTagDescriptor, Plugin } from 'vite';

import { withImports } from '../tools/build/assets.ts';

function link(file: string, attrs: HtmlTagDescriptor['attrs']): HtmlTagDescriptor {
  return { tag: 'link', attrs: { ...attrs, href: file, crossorigin: true }, injectTo: 'head' };
}

export default {
  name: 'queens-preload',
  transformIndexHtml(_, { path, bundle, chunk }) {
    if (path !== '/index.html' || !bundle || !chunk) return undefined;
    const files = Object.values(bundle);
    const view = files.find(
      (file) => file.type === 'chunk' && file.facadeModuleId?.endsWith('/solutions/view.ts'),
    );
    const kernel = files.find((file) => file.type === 'asset' && file.names.includes('core.wasm'));
    if (!view || !kernel) throw new Error('The build lacks the first tab or its WebAssembly.');
    const scripts = [...withImports(bundle, [...chunk.imports, view.fileName])];
    return [
      ...scripts.map((file) => link(file, { rel: 'modulepreload' })),
      link(kernel.fileName, { rel: 'preload', as: 'fetch' }),
    ];
  },
} satisfies Plugin;

// The lab's page: loads the module, hands it the script API, and asks it for frames.

import boldFont from '@expo-google-fonts/lato/700Bold/Lato_700Bold.ttf?url';
import regularFont from '@expo-google-fonts/lato/400Regular/Lato_400Regular.ttf?url';

import createLab, { type Lab, type Palette, type Shown } from '../../build/wasm/lab.js';
import labWasm from '../../build/wasm/lab.wasm?url';
import { count, defaultWorkers } from '../../web/api/count.ts';
import { compile } from '../../web/runtime/compile.ts';
import { instantiate } from '../../web/runtime/instantiate.ts';
import { assetBytes } from '../../web/runtime/load.ts';
import { colourValue, type Colour } from '../../web/ui/palette.ts';
import { Screen } from './screen.ts';

declare global {
  interface Window {
    /** What the lab's last frame showed, for scripts and tests. */
    labShown?: () => Shown[];
  }
}

const dark = matchMedia('(prefers-color-scheme: dark)');

function palette(): Palette {
  const scheme =
    getComputedStyle(document.documentElement).colorScheme === 'dark' ? 'dark' : 'light';
  // Dear ImGui's colours are 0xAABBGGRR.
  const colour = (name: Colour): number => {
    const bytes = colourValue(name, scheme).match(/\w\w/g) ?? [];
    return parseInt(`ff${bytes.reverse().join('')}`, 16);
  };
  return {
    paper: colour('paper'),
    ink: colour('ink'),
    muted: colour('muted'),
    accent: colour('accent'),
    lightSquare: colour('light-square'),
    darkSquare: colour('dark-square'),
  };
}

async function font(address: string): Promise<ArrayBuffer> {
  return (await assetBytes(new URL(address, location.href))).buffer;
}

async function open(canvas: HTMLCanvasElement): Promise<void> {
  if (!canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false })) {
    throw new Error('The lab draws with WebGL 2, which this browser lacks or has turned off.');
  }
  const [module, workers, regular, bold] = await Promise.all([
    compile(new URL(labWasm, location.href)).then((compiled) => instantiate(createLab, compiled)),
    defaultWorkers(18),
    font(regularFont),
    font(boldFont),
  ]);
  const screen = new Screen(canvas, palette);
  const lab: Lab = new module.Lab({ count }, screen.refresh, workers, regular, bold);
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) lab.play();
  screen.show(lab);
  dark.addEventListener('change', screen.restyle);
  window.labShown = () => module.shown();
}

// The way back keeps the theme that the reader came with.
for (const link of document.querySelectorAll('a')) link.search = location.search;

const canvas = document.querySelector('canvas');
if (canvas) {
  open(canvas).catch((error: unknown) => {
    canvas.hidden = true;
    document
      .querySelector('#cause')
      ?.append(error instanceof Error ? error.message : String(error));
    document.querySelector('#problem')?.removeAttribute('hidden');
  });
}

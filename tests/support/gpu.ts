// Chromium with its software adapter, and the harness that the shader tests run in it.
import { readFile } from 'node:fs/promises';

import type { JSHandle, LaunchOptions, Page } from '@playwright/test';

import { shellLaunchOptions } from '../../tools/browser.ts';
import { bundleClassic } from '../../tools/build/bundle.ts';
import { inRoot } from '../../tools/build/paths.ts';
import type * as Harness from './gpu-harness.ts';

export const withSoftwareGpu: LaunchOptions = shellLaunchOptions(
  '--enable-unsafe-webgpu',
  '--use-webgpu-adapter=swiftshader',
  // Dawn then clears workgroup memory with a loop, which SwiftShader runs many times faster.
  '--disable-dawn-features=use_vulkan_zero_initialize_workgroup_memory_extension',
);

let script: Promise<string> | undefined;

async function harnessScript(): Promise<string> {
  const output = `build/gpu-harness/${process.pid}.js`;
  await bundleClassic(inRoot('tests/support/gpu-harness.ts'), output, 'harness');
  return readFile(inRoot(output), 'utf8');
}

export type Device = Awaited<ReturnType<typeof Harness.open>>;

export async function openHarness(
  page: Page,
  setting: Harness.Setting = {},
): Promise<JSHandle<Device>> {
  await page.goto('blank.html');
  const harness = await page.evaluateHandle<typeof Harness>(
    `${await (script ??= harnessScript())};harness`,
  );
  return harness.evaluateHandle(({ open }, given) => open(given), setting);
}

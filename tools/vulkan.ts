// Mesa's software Vulkan driver, on which the command's GPU tests run.
import { globSync } from 'node:fs';

import { canInstallPackages, installPackages } from './system-packages.ts';

/** The driver's manifest, if it is installed. */
export function softwareVulkan(): string | undefined {
  return globSync('/usr/share/vulkan/icd.d/lvp_icd*.json')[0];
}

export async function installSoftwareVulkan(): Promise<void> {
  if (!softwareVulkan() && canInstallPackages())
    await installPackages(['mesa-vulkan-drivers', 'libvulkan1']);
}

// Which environments this machine gets.

export const NO_SITE =
  'The site and the package cannot be built on Arm Linux, for which conda-forge has no Emscripten. ' +
  '`npm run build` builds the command alone.';

/** @param {{ platform: string, arch: string }} machine */
export function canBuildSite({ platform, arch } = process) {
  return !(platform === 'linux' && arch === 'arm64');
}

/**
 * Each environment's file, by the variable that is to hold its prefix.
 * @param {{ platform: string, arch: string }} machine
 * @returns {Record<string, string>}
 */
export function environmentsFor(machine = process) {
  if (!canBuildSite(machine)) return { QUEENS_TOOLCHAIN: 'tools/command.yml' };
  return {
    QUEENS_TOOLCHAIN: 'environment.yml',
    EM_BINARYEN_ROOT: 'tools/binaryen.yml',
    ...(machine.platform === 'linux' && { QUEENS_WGPU: 'tools/wgpu.yml' }),
  };
}

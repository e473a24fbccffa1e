// Finds a GPU, and asks of it what more than WebGPU's default limits it can give.

export interface Adapter {
  readonly adapter: GPUAdapter;
  /** For the reader. Browsers keep the exact model to themselves. */
  readonly name: string;
  readonly isSoftware: boolean;
}

export async function findAdapter(
  gpu = (navigator as { gpu?: GPU }).gpu,
): Promise<Adapter | undefined> {
  const adapter = await gpu?.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) return undefined;
  const { description, vendor, architecture, isFallbackAdapter } = adapter.info;
  const model = description || `${vendor} ${architecture}`.trim();
  return { adapter, name: model || 'Unnamed', isSoftware: isFallbackAdapter };
}

/** More workgroup memory means fewer look-ups, and larger buffers mean fewer rounds. */
export function grantedLimits({ limits }: GPUAdapter): Record<string, number> {
  const { maxBufferSize, maxStorageBufferBindingSize, maxComputeWorkgroupStorageSize } = limits;
  return { maxBufferSize, maxStorageBufferBindingSize, maxComputeWorkgroupStorageSize };
}

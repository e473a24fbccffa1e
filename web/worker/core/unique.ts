// The genuinely different solutions among a counted total.
import type { Core } from '../../runtime/modules.ts';

export interface UniqueService {
  count(size: number, total: bigint): bigint;
}

export default function uniqueService(kernel: Core): UniqueService {
  return { count: (size, total) => kernel.countUnique(size, total) };
}

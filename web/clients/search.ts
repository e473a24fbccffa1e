// Puts questions about the replay of the search to a worker.
import { runJob, service } from '../runtime/jobs.ts';
import { search } from '../runtime/modules.ts';
import type { Job } from '../runtime/restarting-worker.ts';
import type { SearchService } from '../worker/search/search.ts';

export function askSearch<T>(job: Job<SearchService, T>, signal?: AbortSignal): Promise<T> {
  return runJob(service<SearchService>(search, 'search'), job, signal);
}

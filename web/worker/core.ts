import factory from '../../build/wasm/core.cjs';
import { serve } from '../runtime/serve.ts';
import solutions from './core/solutions.ts';
import unique from './core/unique.ts';
import count from './shared/count.ts';

serve(factory, { count, solutions, unique });

import factory from '../../build/wasm/core.cjs';
import { serve } from '../runtime/serve.ts';
import count from './core/count.ts';
import solutions from './core/solutions.ts';

serve(factory, { count, solutions });

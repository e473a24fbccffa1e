import factory from '../../build/wasm/halves.cjs';
import { serve } from '../runtime/serve.ts';
import count from './shared/count.ts';

serve(factory, { count });

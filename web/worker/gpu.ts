import factory from '../../build/wasm/gpu.cjs';
import { serve } from '../runtime/serve.ts';
import gpu from './gpu/service.ts';

serve(factory, { gpu });

import factory from '../../build/wasm/core.cjs';
import { serve } from '../runtime/serve.ts';
import gpu from './gpu/service.ts';

serve(factory, { gpu });

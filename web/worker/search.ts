import factory from '../../build/wasm/search.cjs';
import { serve } from '../runtime/serve.ts';
import large from './search/large.ts';
import search from './search/search.ts';

serve(factory, { search, large });

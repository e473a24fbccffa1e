import factory from '../../build/wasm/play.cjs';
import { serve } from '../runtime/serve.ts';
import positions from './play/positions.ts';

serve(factory, { positions });

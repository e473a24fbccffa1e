export { shippedCore, shippedGpu, shippedPlay, shippedSearch } from '../../tools/build/shipped.ts';

export {
  shippedCore,
  shippedGpu,
  shippedHalves,
  shippedPlay,
  shippedSearch,
} from '../../tools/build/shipped.ts';

export {
  shippedCore,
  shippedGpu,
  shippedHalves,
  shippedMerger,
  shippedPlay,
  shippedSearch,
} from '../../tools/build/shipped.ts';

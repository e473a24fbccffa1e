// The `type` of the messages between the frame and its host.

/** From the frame, whenever its height changes: `{ type, height }`, in CSS pixels. */
export const HEIGHT = 'n-queens:height';

/** From a host that may have missed that: `{ type }`. The frame sends its height again. */
export const MEASURE = 'n-queens:measure';

/** From the frame, for each event of its element: `{ type, name, detail }`. */
export const EVENT = 'n-queens:event';

export const EVENT_NAMES = [
  'queens-ready',
  'queens-change',
  'queens-show',
  'queens-count',
  'queens-move',
  'queens-solved',
  'queens-error',
] as const;

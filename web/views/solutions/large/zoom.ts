// Zoom and pan of a large board, by mouse, touch and keys. One finger and the plain wheel are left
// to the page, so that it always scrolls.

import { pointer, select, type Selection } from 'd3-selection';
import 'd3-transition';
import { zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom';

import { nearestQueen, placeOf, WHOLE_BOARD, type Viewport } from './viewport.ts';

/** The lines in view at the greatest zoom, and after going to a row. */
const FEWEST_LINES = 6;
const CLOSE_LINES = 12;
/** A queen so near to the pointer, as a share of the view, is what the reader points at. */
const REACH = 0.1;
/** Fingers point less closely. */
const PINCH_REACH = 0.5;
const GLIDE_MS = 250;

type Point = [number, number];
/** The centre of a view, and its width. */
type ZoomView = [x: number, y: number, width: number];

function isForUs(event: MouseEvent | TouchEvent): boolean {
  if ('touches' in event) return event.touches.length > 1;
  return event.button === 0;
}

const keepOnBoard = zoom().constrain();
const glideIn = zoom().interpolate();

/** d3's path loses all its digits when it zooms far out, so that way it is run backwards. */
function glide(from: ZoomView, to: ZoomView): (time: number) => ZoomView {
  if (to[2] <= from[2]) return glideIn(from, to);
  const backwards = glideIn(to, from);
  return (time) => backwards(1 - time);
}

export class BoardZoom {
  viewport: Viewport = WHOLE_BOARD;
  /** The row, from 0, of the queen that was gone to or picked. */
  marked: number | undefined;

  readonly #surface: Selection<HTMLElement, unknown, null, undefined>;
  readonly #behaviour = zoom<HTMLElement, unknown>().filter(isForUs).interpolate(glide);
  readonly #onChange: () => void;
  #columns: Int32Array = new Int32Array();
  /** Where a glide will end, so that a second press goes on from there. */
  #heading: Viewport | undefined;
  /** At the start of a pinch: the zoom, and the way from between the fingers to their queen. */
  #pinch: { k: number; way: Point } | undefined;

  /** `surface` covers the board, without its coordinates. */
  constructor(surface: HTMLElement, onChange: () => void) {
    this.#onChange = onChange;
    this.#surface = select(surface);
    this.#behaviour.clickDistance(4).on('zoom', (event: D3ZoomEvent<HTMLElement, unknown>) => {
      const { k, x, y } = event.transform;
      this.viewport = { k, x: x / this.#side, y: y / this.#side };
      if (event.sourceEvent) this.#heading = undefined;
      onChange();
    });
    this.#behaviour.constrain((asked, ...bounds) => keepOnBoard(this.#homed(asked), ...bounds));
    this.#surface
      .on('touchstart touchend touchcancel', this.#onFingers)
      .call(this.#behaviour)
      .on('wheel.zoom', this.#onWheel, { passive: false })
      .on('dblclick.zoom', (event: MouseEvent) => this.zoomBy(event.shiftKey ? 1 / 4 : 4))
      .on('click', (event: MouseEvent) => {
        this.marked = nearestQueen(this.#columns, this.viewport, this.#pointOf(event), REACH);
        onChange();
      });
  }

  get node(): HTMLElement | null {
    return this.#surface.node();
  }

  get canZoomIn(): boolean {
    return this.viewport.k < 0.999 * this.#greatest;
  }

  show(columns: Int32Array): void {
    this.#columns = columns;
    this.marked = this.#heading = undefined;
    this.viewport = WHOLE_BOARD;
    this.resized();
  }

  /** d3-zoom works in pixels. */
  resized(): void {
    const corners: [Point, Point] = [
      [0, 0],
      [this.#side, this.#side],
    ];
    this.#behaviour.extent(corners).translateExtent(corners).scaleExtent([1, this.#greatest]);
    this.#moveTo(this.#heading ?? this.viewport, 0);
  }

  /** A close view of a large board is nearly always empty, so it closes in on a queen. */
  zoomBy(factor: number): void {
    const from = this.#heading ?? this.viewport;
    const inView = (row: number): boolean =>
      placeOf(this.#columns, row, from).every((place) => place >= 0 && place <= 1);
    const row =
      this.marked !== undefined && inView(this.marked)
        ? this.marked
        : nearestQueen(this.#columns, from, [0.5, 0.5], 0.5);
    const centre: Point =
      row === undefined || factor < 1 ? [0.5, 0.5] : placeOf(this.#columns, row, from);
    this.#moveTo(this.#scaled(from, factor, centre, [0.5, 0.5]), GLIDE_MS);
  }

  /** In shares of the view. */
  panBy(right: number, down: number): void {
    const { k, x, y } = this.#heading ?? this.viewport;
    this.#moveTo({ k, x: x - right, y: y - down }, GLIDE_MS);
  }

  showWhole(): void {
    this.#moveTo(WHOLE_BOARD, 4 * GLIDE_MS);
  }

  /** The row is counted from 0. */
  goTo(row: number): void {
    this.marked = row;
    const queen = placeOf(this.#columns, row, WHOLE_BOARD);
    const k = Math.max(this.viewport.k, this.#columns.length / CLOSE_LINES);
    this.#moveTo(this.#scaled(WHOLE_BOARD, k, queen, [0.5, 0.5]), 5 * GLIDE_MS);
    this.#onChange();
  }

  /** With Ctrl or ⌘, which a pinch on a touchpad sends too. It holds on to the nearest queen. */
  readonly #onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const pointed = this.#pointOf(event);
    const row = nearestQueen(this.#columns, this.viewport, pointed, REACH);
    const held = row === undefined ? pointed : placeOf(this.#columns, row, this.viewport);
    const doublings = Math.max(-0.6, Math.min(0.6, -event.deltaY * (event.deltaMode ? 1 : 0.02)));
    this.#moveTo(this.#scaled(this.viewport, 2 ** doublings, held, held), 0);
  };

  readonly #onFingers = ({ touches }: TouchEvent): void => {
    this.#pinch = undefined;
    const [one, other] = Array.from(touches, (touch) => this.#pointOf(touch));
    if (!one || !other) return;
    const [x, y] = [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];
    const row = nearestQueen(this.#columns, this.viewport, [x, y], PINCH_REACH);
    if (row === undefined) return;
    const [queenX, queenY] = placeOf(this.#columns, row, this.viewport);
    this.#pinch = { k: this.viewport.k, way: [queenX - x, queenY - y] };
  };

  /** d3 holds on to the point between the fingers. This holds on to the nearest queen instead. */
  #homed(asked: ZoomTransform): ZoomTransform {
    if (!this.#pinch) return asked;
    const { k, way } = this.#pinch;
    const drift = this.#side * (1 / k - 1 / asked.k);
    return asked.translate(-way[0] * drift, -way[1] * drift);
  }

  get #side(): number {
    return this.node?.clientWidth || 1;
  }

  get #greatest(): number {
    return Math.max(1, this.#columns.length / FEWEST_LINES);
  }

  #pointOf(event: MouseEvent | Touch): Point {
    return pointer(event, this.node).map((place) => place / this.#side) as Point;
  }

  /** So that what is at one point of the view comes to be at another. */
  #scaled(from: Viewport, factor: number, [x, y]: Point, to: Point): Viewport {
    const k = Math.max(1, Math.min(from.k * factor, this.#greatest));
    return { k, x: to[0] - ((x - from.x) * k) / from.k, y: to[1] - ((y - from.y) * k) / from.k };
  }

  #moveTo({ k, x, y }: Viewport, ms: number): void {
    const onBoard = (shift: number): number => Math.max(1 - k, Math.min(shift, 0));
    const goal = { k, x: onBoard(x), y: onBoard(y) };
    const transform: ZoomTransform = zoomIdentity
      .translate(goal.x * this.#side, goal.y * this.#side)
      .scale(k);
    const glides = ms > 0 && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.#heading = glides ? goal : undefined;
    const target = glides ? this.#surface.transition().duration(ms) : this.#surface.interrupt();
    this.#behaviour.transform(target, transform);
  }
}

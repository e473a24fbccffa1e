// A board as SVG text. It needs no DOM.

import { drawBoard, type Shape } from './board-drawing.ts';
import { describeBoard, type Board } from './board-model.ts';
import { paintProperties, PAINTS } from './board-paint.ts';
import { colourValue, FONTS, type Scheme } from './palette.ts';

export interface PictureOptions {
  /** `light` unless given. */
  readonly scheme?: Scheme;
  /** The picture's width and height in pixels: 640 unless given. */
  readonly pixels?: number;
}

type Attribute = readonly [name: string, value: string | number | undefined];

function escapeXml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${String(character.charCodeAt(0))};`);
}

function element(name: string, attributes: readonly Attribute[], content = ''): string {
  const written = attributes.map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${escapeXml(String(value))}"`,
  );
  return `<${name}${written.join('')}>${content}</${name}>`;
}

function shapeElement(shape: Shape, scheme: Scheme): string {
  const attributes: Attribute[] = [
    ['class', shape.paint],
    ...paintProperties(PAINTS[shape.paint], (colour) => colourValue(colour, scheme)),
    ['transform', shape.transform],
    ['opacity', shape.opacity],
    ['stroke-width', shape.strokeWidth],
    ['stroke-dasharray', shape.dashes],
  ];
  if (shape.text === undefined) return element('path', [...attributes, ['d', shape.path]]);
  attributes.push(['font-size', shape.fontSize], ['dy', '.35em']);
  return element('text', attributes, escapeXml(shape.text));
}

/**
 * A standalone picture with its own colours. Set inline in a page that has `boardPaintCss`, it
 * follows that page's theme instead.
 */
export function boardSvg(board: Board, options: PictureOptions = {}): string {
  const { scheme = 'light', pixels = 640 } = options;
  const { viewBox, under, queens, over } = drawBoard(board);
  const [x, y] = viewBox.split(' ');
  const background = element('rect', [
    ['class', 'paper'],
    ['x', x],
    ['y', y],
    ['width', '100%'],
    ['height', '100%'],
    ['fill', colourValue('paper', scheme)],
  ]);
  const shapes = [...under, ...queens, ...over].map((shape) => shapeElement(shape, scheme));
  return element(
    'svg',
    [
      ['xmlns', 'http://www.w3.org/2000/svg'],
      ['class', 'drawing'],
      ['role', 'img'],
      ['viewBox', viewBox],
      ['width', pixels],
      ['height', pixels],
      ['font-family', FONTS.font],
      ['text-anchor', 'middle'],
      ['stroke-linecap', 'round'],
      ['stroke-linejoin', 'round'],
    ],
    element('title', [], escapeXml(describeBoard(board))) + background + shapes.join(''),
  );
}

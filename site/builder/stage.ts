// The piece of a page that the preview stands in: its width, and whether it is light or dark.
import { html, type TemplateResult } from 'lit';

import { choiceView } from '../../web/ui/controls.ts';
import type { Choices } from './choices.ts';

const WIDTHS = [
  ['phone', 'Phone'],
  ['column', 'Column'],
] as const;
const PAGES = [
  ['light', 'Light page'],
  ['dark', 'Dark page'],
] as const;

export function stageControls(
  { width, page }: Choices,
  choose: (change: Partial<Choices>) => void,
): TemplateResult {
  return html`${choiceView('The preview’s width', WIDTHS, width, (value) => choose({ width: value }))}
  ${choiceView('The page around the preview', PAGES, page, (value) => choose({ page: value }))}`;
}

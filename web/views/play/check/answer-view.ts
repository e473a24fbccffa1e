// Where answers come in: the text field, and the button that opens files.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

import { icon } from '../../../ui/icons.ts';
import { LONGEST_TEXT_KEPT } from './kept.ts';
import { WORDS } from './words.ts';

/** A browser takes seconds to lay out a much longer text in a field. */
const LONGEST_TEXT_SHOWN = 50_000;

export function fieldView(
  { text, name, invalid }: { text: string; name: string; invalid: boolean },
  onText: (text: string) => void,
): TemplateResult {
  const long = text.length > LONGEST_TEXT_SHOWN;
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (pasted.length <= LONGEST_TEXT_SHOWN) return;
    event.preventDefault();
    onText(pasted);
  };
  return html`<textarea
      aria-label=${WORDS.field}
      aria-invalid=${invalid ? 'true' : nothing}
      rows="4"
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      placeholder=${long ? WORDS.tooLongToShow(name) : WORDS.examples}
      .value=${live(long ? '' : text.replace(/\r\n?/g, '\n'))}
      @input=${(event: Event) => onText((event.target as HTMLTextAreaElement).value)}
      @paste=${onPaste}
    ></textarea>
    ${text.length > LONGEST_TEXT_KEPT ? html`<p class="small muted">${WORDS.tooLongToKeep}</p>` : nothing}`;
}

export function openFilesView(onFiles: (files: File[]) => void): TemplateResult {
  const onChange = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    onFiles([...(input.files ?? [])]);
    input.value = ''; // So that the same file can be opened again once it is mended.
  };
  return html`<label class="button grow" part="button">
    ${icon('upload')} ${WORDS.openFiles}
    <input class="visually-hidden" type="file" multiple @change=${onChange} />
  </label>`;
}

// A button that copies text, and says whether it could.
import { html, render, type TemplateResult } from 'lit';

import { icon, type IconName } from '../ui/icons.ts';

const NOTE_MS = 3000;

async function copy(text: string, status: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    render('Copied', status);
    setTimeout(() => render('', status), NOTE_MS);
  } catch {
    // An insecure page has no clipboard, and a frame has it only if its host allows.
    const field = html`<textarea readonly .value=${text}></textarea>`;
    render(html`<label class="row">Copy it from here: ${field}</label>`, status);
    status.querySelector('textarea')?.select();
  }
}

export function copyButton(
  label: string,
  getText: () => string | Promise<string>,
  iconName: IconName = 'copy',
): TemplateResult {
  const onClick = async (event: Event): Promise<void> => {
    const status = (event.currentTarget as Element).nextElementSibling as HTMLElement;
    try {
      await copy(await getText(), status);
    } catch (error) {
      render((error as Error).message, status);
    }
  };
  return html`<span class="row">
    <button part="button" @click=${onClick}>${icon(iconName)}${label}</button>
    <span class="muted small" role="status"></span>
  </span>`;
}

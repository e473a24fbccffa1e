// The Python listing's disclosure, with the current line marked.

import { html, nothing, type TemplateResult } from 'lit';

import { copyButton } from '../../share/copy.ts';
import type { SearchState } from '../../worker/search/search.ts';
import { listingLines, pythonListing } from './listing.ts';

/** Splitting on it leaves plain text, then a keyword or a comment, in turn. */
const TOKEN = /(#.*|\b(?:def|for|in|if|return|continue)\b)/;

function highlighted(line: string): (string | TemplateResult)[] {
  return line.split(TOKEN).map((part, index) => {
    if (index % 2 === 0) return part;
    return part.startsWith('#') ? html`<span class="muted">${part}</span>` : html`<b>${part}</b>`;
  });
}

export function listingView(
  size: number,
  kind: SearchState['kind'],
  open: boolean,
): TemplateResult {
  // Each line keeps its line break, so that selected text is the program.
  const lines = listingLines(size).map((line) => {
    const marked = line.kind === kind ? 'step' : nothing;
    return html`<span class="line" aria-current=${marked}>${highlighted(`${line.text}\n`)}</span>`;
  });
  return html`<details class="listing-pane" ?open=${open}>
    <summary>The same search in Python</summary>
    <pre tabindex="0" role="group" aria-label="Python listing">${lines}</pre>
    <div class="small">${copyButton('Copy the program', () => pythonListing(size))}</div>
  </details>`;
}

// The three snippets, and the addresses that they need.
import { html, nothing, render, type TemplateResult } from 'lit';

import { copyButton } from '../../web/share/copy.ts';
import { download } from '../../web/share/download.ts';
import { siteAddress, webAddress } from '../../web/state/site-address.ts';
import { errorNotice } from '../../web/ui/controls.ts';
import { icon } from '../../web/ui/icons.ts';
import { isLocal } from './addresses.ts';
import type { Preview } from './preview.ts';
import { elementSnippet, frameSnippet, pictureSnippet, type Embedding } from './snippets.ts';

const HERE = new URL('.', location.href).href;
const ASK_FOR_SITE = 'Give the site’s public address above, and the snippet appears here.';
const OLD_PICTURE =
  'The board has changed since the picture was made, so the snippets leave out that picture and its alt text.';

export class SnippetForm {
  readonly #preview: Preview;
  readonly #container: HTMLElement;
  readonly #typed = { site: isLocal(HERE) ? '' : HERE, picture: '', alt: '' };
  /** The description of the last picture saved: the alt text, unless that has been edited. */
  #described = '';
  /** The preview's `pictureKey` when the picture was saved, or else when its address was typed. */
  #pictured?: string;
  #saveError?: string;

  constructor(preview: Preview, container: HTMLElement) {
    this.#preview = preview;
    this.#container = container;
  }

  draw(): void {
    const typedSite = webAddress(this.#typed.site);
    const site = typedSite && new URL('.', siteAddress(typedSite)).href;
    const address = webAddress(this.#typed.picture);
    const picture = address && !this.#pictureIsOld ? { address, alt: this.#typed.alt } : undefined;
    const embedding = site ? { site, state: this.#preview.state, picture } : undefined;
    render(
      [
        this.#siteSection(site),
        section(
          'Frame',
          'For blogs and course pages that allow an iframe. It is the surest, and needs nothing of the host.',
          snippet('frame', frameSnippet, embedding),
        ),
        section(
          'Element',
          'For a site of your own, where you may add a script. It fits your column and takes your colours.',
          html`${snippet('element', elementSnippet, embedding)} ${site && corsNote(site)}`,
        ),
        section(
          'Picture with a link',
          'For newsletters, forums and blogs that strip frames and scripts. Save the picture, upload it there, and give its address.',
          this.#pictureSteps(embedding),
        ),
      ],
      this.#container,
    );
  }

  get #pictureIsOld(): boolean {
    return this.#pictured !== undefined && this.#pictured !== this.#preview.pictureKey;
  }

  #siteSection(site: string | undefined): TemplateResult {
    const unreachable = isLocal(site ?? HERE);
    return html`<div class="stack">
      ${
        unreachable
          ? html`<p class="notice">
              ${site ? 'That address is' : 'This copy of the site is'} on your own computer or
              network, where readers cannot reach it. Upload the site, and give its public address
              here.
            </p>`
          : nothing
      }
      ${this.#addressField('site', 'The site’s public address', 'https://example.org/queens/')}
    </div>`;
  }

  #pictureSteps(embedding: Embedding | undefined): TemplateResult {
    return html`<div class="row">
        <button @click=${() => this.#savePicture()}>${icon('download')}Save the picture</button>
      </div>
      ${errorNotice(this.#saveError)}
      ${this.#pictureIsOld ? html`<p class="notice" role="status">${OLD_PICTURE}</p>` : nothing}
      ${this.#addressField('picture', 'The uploaded picture’s address', 'https://example.org/queens.png')}
      ${this.#field('alt', 'Alt text, for readers who cannot see it')}
      ${
        embedding && !embedding.picture
          ? html`<p class="muted pending">
              ${this.#pictureIsOld ? 'Save the picture again' : 'Give the picture’s address'}, and
              the snippet appears here.
            </p>`
          : snippet('picture', pictureSnippet, embedding)
      }`;
  }

  #addressField(name: 'site' | 'picture', label: string, example: string): TemplateResult {
    const bad = this.#typed[name].trim() !== '' && !webAddress(this.#typed[name]);
    return html`${this.#field(name, label, example)}
    ${errorNotice(bad ? `${label} must be a web address, such as ${example}` : undefined)}`;
  }

  #field(name: 'site' | 'picture' | 'alt', label: string, example?: string): TemplateResult {
    const onInput = (event: Event): void => {
      this.#typed[name] = (event.target as HTMLInputElement).value;
      if (name === 'picture') this.#pictured ??= this.#preview.pictureKey;
      this.draw();
    };
    return html`<label class="field">
      ${label}
      <input
        inputmode=${example ? 'url' : 'text'}
        placeholder=${example ?? nothing}
        .value=${this.#typed[name]}
        @input=${onInput}
      />
    </label>`;
  }

  async #savePicture(): Promise<void> {
    const picture = await this.#preview.element.picture('png');
    this.#saveError = picture ? undefined : 'The preview shows no board. Open a tab that has one.';
    if (picture) {
      download(picture.file, picture.file.name);
      // Alt text written for this very board is the blogger's to keep.
      if (this.#pictureIsOld || this.#typed.alt === this.#described) {
        this.#typed.alt = picture.description;
      }
      // So is the address, until it leads to a picture of another.
      if (this.#pictureIsOld) this.#typed.picture = '';
      this.#pictured = this.#preview.pictureKey;
      this.#described = picture.description;
    }
    this.draw();
  }
}

function corsNote(site: string): TemplateResult {
  return html`<p class="muted small">
    If your page is not on ${new URL(site).origin}, the element needs CORS: that host must send
    <code>Access-Control-Allow-Origin: *</code>, as GitHub Pages does. The frame needs none.
  </p>`;
}

function section(title: string, suits: string, content: TemplateResult): TemplateResult {
  return html`<section class="stack">
    <div>
      <h2>${title}</h2>
      <p class="muted">${suits}</p>
    </div>
    ${content}
  </section>`;
}

function snippet(
  name: string,
  write: (embedding: Embedding) => string,
  embedding: Embedding | undefined,
): TemplateResult {
  if (!embedding) return html`<p class="muted pending">${ASK_FOR_SITE}</p>`;
  const text = write(embedding);
  return html`<textarea
      readonly
      rows="5"
      aria-label="The ${name} snippet"
      .value=${text}
    ></textarea>
    ${copyButton(`Copy the ${name} snippet`, () => text)}`;
}

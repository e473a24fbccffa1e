// Check: paste, drop or open one board or many.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

import type { Position, Reading } from '../../../build/wasm/play.cjs';
import { ask, isTooLarge } from '../../clients/solver.ts';
import { MAX_SIZE } from '../../runtime/limits.ts';
import { download } from '../../share/download.ts';
import { emptyBoard } from '../../state/position.ts';
import type { Board } from '../../ui/board-model.ts';
import { icon } from '../../ui/icons.ts';
import type { Expectation, ReadOptions } from '../../worker/play/positions.ts';
import {
  boardVerdict,
  clashesView,
  findingsView,
  largeClashesView,
  listVerdict,
  type Verdict,
} from './findings.ts';
import {
  backButton,
  boardOf,
  button,
  MOST_CLASHES_SHOWN,
  statusView,
  type Panel,
} from './panel.ts';
import { expectationView, readingView } from './reading-view.ts';
import { readStored, writeStored } from '../../runtime/storage.ts';
import type PlayView from './view.ts';

/** A browser takes seconds to lay out a much longer text in a field. */
const LONGEST_TEXT_SHOWN = 50_000;
/** A tab's storage holds a few million characters, for all of its site. */
const LONGEST_TEXT_KEPT = 1_000_000;
const NOT_KEPT = html`<p class="small muted">This text is too long to keep over a reload.</p>`;
const FINDINGS_SHOWN = 100;

const INVITATION: Verdict = ['Check an answer', 'One board, or all that your program printed.'];
const IN_DOUBT: Verdict = ['This can be read two ways', 'Choose below which is meant.'];
const EXAMPLES =
  '1 5 8 6 3 7 2 4\nb4 d5\n(0, 1) (1, 3) (2, 0) (3, 2)\nFEN, or a grid of Q and dots';

/** What a reload keeps. */
interface Kept {
  readonly text: string;
  readonly source: string;
  readonly options: ReadOptions;
  readonly expect: Expectation | undefined;
}

export class CheckPanel implements Panel {
  readonly #view: PlayView;
  #text = '';
  /** What to call a text that is too long to show. */
  #source = '';
  /** How the reader chose to read this text. */
  #options: ReadOptions = {};
  /** It belongs to the exercise, so it holds for the next text too. */
  #expect?: Expectation;
  readonly #doubts = new Map<string, string>();
  #reading?: Reading;
  #interruption?: string;
  /** The board on show, and its name if it is one of a list. */
  #shown?: { readonly position: Position; readonly name: string };

  constructor(view: PlayView) {
    this.#view = view;
  }

  /** Takes up the text that this browser tab had before a reload. */
  restore(): void {
    const kept = readStored<Kept>('tab', `check ${this.#view.place}`);
    if (typeof kept?.text !== 'string') return;
    this.#text = kept.text;
    this.#source = String(kept.source);
    this.#options = { ...kept.options };
    this.#expect = kept.expect;
  }

  /** Takes a new text, which is read afresh. */
  load(text: string, source = 'The pasted text'): void {
    if (isTooLarge(text, this.#view.rules)) return this.#refuse();
    this.#text = text;
    this.#source = source;
    this.#options = {};
    this.#doubts.clear();
    this.refresh();
  }

  loadFile(file: File): void {
    if (file.size > this.#view.rules.maxTextBytes()) return this.#refuse();
    this.#view.task.run('Reading the file', async ({ signal }) => {
      const text = await file.text();
      if (!signal.aborted) this.load(text, file.name);
    });
  }

  refresh(): void {
    const { task } = this.#view;
    const text = this.#text;
    const settings = this.#settings();
    this.#interruption = undefined;
    writeStored<Kept>('tab', `check ${this.#view.place}`, {
      text: text.length > LONGEST_TEXT_KEPT ? '' : text,
      source: this.#source,
      options: this.#options,
      expect: this.#expect,
    });
    if (text.trim() === '') {
      this.#reading = this.#shown = undefined;
      task.cancel();
      this.#view.requestUpdate();
      return;
    }
    task.run('Checking', async (options) => {
      const reading = await ask(options, (solver) => solver.check(text, settings, FINDINGS_SHOWN));
      for (const { topic, doubt } of reading.questions) if (doubt) this.#doubts.set(topic, doubt);
      this.#reading = reading;
      const name = reading.list ? 'Board 1' : '';
      this.#shown =
        reading.error || reading.large ? undefined : { position: reading.position, name };
    });
  }

  say(message: string): void {
    this.#interruption = message;
    this.#reading = this.#shown = undefined;
  }

  board(): Board {
    const position = this.#shown?.position ?? emptyBoard(this.#view.game.challenge.size);
    return boardOf(position, this.#view.rules.review(position));
  }

  render(): TemplateResult {
    const reading = this.#reading;
    const long = this.#text.length > LONGEST_TEXT_SHOWN;
    const size = { chosen: this.#options.size, largest: MAX_SIZE };
    return html`${backButton(this.#view)} ${statusView(...this.#verdict())}
      <textarea
        aria-label="Boards to check"
        aria-invalid=${reading?.error ? 'true' : nothing}
        rows="4"
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        autocomplete="off"
        placeholder=${long ? `${this.#source} is too long to show here.` : EXAMPLES}
        .value=${live(long ? '' : this.#text.replace(/\r\n?/g, '\n'))}
        @input=${this.#onInput}
        @paste=${this.#onPaste}
      ></textarea>
      <div class="row" part="controls">
        <label class="button grow" part="button">
          ${icon('upload')} Open a file
          <input class="visually-hidden" type="file" @change=${this.#onFile} />
        </label>
        ${button('Play from here', this.#play, { kind: 'grow', disabled: !this.#shown })}
      </div>
      ${this.#text.length > LONGEST_TEXT_KEPT ? NOT_KEPT : nothing}
      ${this.#text === '' ? nothing : this.#textControls()} ${this.#view.workingView()}
      ${reading?.large ? html`<p class="small muted">${reading.summary}</p>` : nothing}
      ${reading && !reading.large ? readingView(reading, this.#doubts, size, this.#choose) : nothing}
      ${this.#findings()}`;
  }

  #textControls(): TemplateResult {
    return html`<div class="row" part="controls">
      <div class="grow">${expectationView(this.#expect, this.#onExpect)}</div>
      ${button('Clear', this.#clear)}
    </div>`;
  }

  #settings(): ReadOptions {
    return { ...this.#options, expect: this.#expect, fallbackSize: this.#view.game.challenge.size };
  }

  /** The text that was there stays. */
  #refuse(): void {
    this.#view.task.cancel();
    this.say(this.#view.rules.textTooLarge());
    this.#view.requestUpdate();
  }

  #verdict(): Verdict {
    const { rules } = this.#view;
    if (this.#interruption) return ['Not checked', this.#interruption];
    if (!this.#reading) return INVITATION;
    const { error, list, large, boards, position, questions } = this.#reading;
    if (error) return ['This cannot be read', error];
    if (questions.some(({ doubt }) => doubt)) return IN_DOUBT;
    if (list) return listVerdict(boards, list, rules.maxComparedSize());
    if (large) return boardVerdict(large);
    const { solved, clashes } = rules.review(position);
    const { size, queens } = position;
    return boardVerdict({ size, solved, queens: queens.length, clashes: clashes.length });
  }

  #findings(): unknown {
    const { list, large } = this.#reading ?? {};
    if (large) return largeClashesView(large);
    if (!this.#shown || this.#reading?.questions.some(({ doubt }) => doubt)) return nothing;
    const save = html`<p class="small">
      ${button('Save the findings', this.#save, { kind: 'link' })}
    </p>`;
    const board = this.#view.labelled(this.#shown.position.size);
    if (!list) {
      const review = this.#view.rules.review(this.#shown.position);
      return [
        clashesView(review, board),
        review.clashes.length > MOST_CLASHES_SHOWN ? save : nothing,
      ];
    }
    return html`<p class="small muted" aria-live="polite">${this.#shown.name} is shown.</p>
      ${findingsView(list, board, this.#show)} ${list.flawless ? nothing : save}`;
  }

  readonly #save = (): void => {
    const [text, settings] = [this.#text, this.#settings()];
    this.#view.task.run(
      'Writing the findings',
      (options) => ask(options, (solver) => solver.reportText(text, settings)),
      (parts) => download(new Blob(parts, { type: 'text/plain' }), 'findings.txt'),
    );
  };

  readonly #clear = (): void => this.load('');

  readonly #onExpect = (expect: Expectation | undefined): void => {
    this.#expect = expect;
    this.refresh();
  };

  readonly #show = (fen: string, name: string): void => {
    this.#shown = { position: this.#view.rules.readPosition(fen, {}).position, name };
    this.#view.revealBoard();
  };

  readonly #choose = (change: ReadOptions): void => {
    this.#options = { ...this.#options, ...change };
    this.refresh();
  };

  readonly #onInput = (event: Event): void => {
    this.load((event.target as HTMLTextAreaElement).value, 'The text');
  };

  readonly #onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (text.length <= LONGEST_TEXT_SHOWN) return;
    event.preventDefault();
    this.load(text);
  };

  readonly #onFile = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) this.loadFile(file);
    input.value = ''; // So that the same file can be opened again once it is mended.
  };

  /** The queens become the player's own, free to move. */
  readonly #play = (): void => {
    if (!this.#shown) return;
    const { position } = this.#shown;
    this.#view.games.start({ ...position, queens: [] }, { moves: position.queens });
  };
}

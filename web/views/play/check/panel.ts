// Check an answer: holds the checker's state, and does what that calls for. It reads files, asks
// the worker for verdicts, and keeps the text over a reload.
import type { TemplateResult } from 'lit';

import type { Check, Position } from '../../../../build/wasm/play.cjs';
import { ask, isTooLarge } from '../../../clients/solver.ts';
import { readStored, writeStored } from '../../../runtime/storage.ts';
import { download } from '../../../share/download.ts';
import { emptyBoard, isEmpty } from '../../../state/position.ts';
import type { Board } from '../../../ui/board-model.ts';
import type { TaskOptions } from '../../../ui/task.ts';
import type { ReadOptions } from '../../../worker/play/positions.ts';
import { backButton, boardOf, type Panel } from '../panel.ts';
import type PlayView from '../view.ts';
import { readForm, type FormReading } from './exercise.ts';
import { fromKept, toKept, type Kept } from './kept.ts';
import { checkView } from './panel-view.ts';
import { gameFrom, shownBoard } from './shown-board.ts';
import { BLANK, isBlank, isClass, next, openAnswer } from './state.ts';
import type { Answer, CheckEvent, CheckState } from './state.ts';
import { answerOnShow } from './status.ts';
import { WORDS } from './words.ts';

const FINDINGS_SHOWN = 100;

/** The events after which a verdict may be out of date. */
const UNSETTLING: readonly CheckEvent['type'][] = ['text', 'files', 'form', 'choice', 'resume'];

/** A FileReader knows UTF-16 in every browser, which `file.text()` does not. */
function textIn(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(WORDS.fileIsGone));
    reader.readAsText(file);
  });
}

export class CheckPanel implements Panel {
  readonly #view: PlayView;
  #state: CheckState = BLANK;
  /** The state's form, read once for each change. */
  #reading: FormReading = { exercise: {} };

  constructor(view: PlayView) {
    this.#view = view;
  }

  /** Takes up what this browser tab had before a reload. */
  restore(): void {
    this.#state = fromKept(readStored<Kept>('tab', `check ${this.#view.place}`));
  }

  /** If a text is refused, the one that was there stays. */
  readonly takeText = (text: string, name = ''): void => {
    const { rules, task } = this.#view;
    if (!isTooLarge(text, rules)) return this.#send({ type: 'text', text, name });
    task.cancel();
    this.say(rules.textTooLarge());
  };

  /** A single file goes into the field. */
  readonly takeFiles = (files: readonly File[]): void => {
    const [file, second] = files;
    if (second) return this.#send({ type: 'files', files });
    if (!file) return;
    this.#view.task.run(
      WORDS.opening,
      () => this.#read(file),
      (text) => this.takeText(text, file.name),
    );
  };

  /** A text that does not show its size has the game's, which may have changed. */
  refresh(): void {
    this.#send(isClass(this.#state) ? { type: 'resume' } : { type: 'form', change: {} });
  }

  say(message: string): void {
    this.#send({ type: 'interrupt', message });
  }

  board(): Board {
    const { rules, game } = this.#view;
    const { given } = this.#reading.exercise;
    const shown = this.#shown();
    if (shown) return shownBoard(shown, given, rules);
    const set = given ?? emptyBoard(game.challenge.size);
    return boardOf(set, rules.review(set), set.queens.length);
  }

  render(): TemplateResult {
    const view = this.#view;
    const { challenge } = view.game;
    const shown = this.#shown();
    const props = {
      state: this.#state,
      reading: this.#reading,
      labels: view.labelled().labels,
      namedUpTo: view.rules.maxComparedSize(),
      challenge: isEmpty(challenge) ? undefined : view.rules.writeFen(challenge),
      back: backButton(view),
      working: view.workingView(),
    };
    return checkView(props, {
      send: this.#send,
      takeText: this.takeText,
      takeFiles: this.takeFiles,
      play: shown && (() => this.#play(shown)),
      saveFindings: this.#saveFindings,
      saveMarks: this.#saveMarks,
    });
  }

  readonly #send = (event: CheckEvent): void => {
    this.#state = next(this.#state, event);
    this.#view.requestUpdate();
    if (event.type === 'pick') this.#view.revealBoard();
    if (!UNSETTLING.includes(event.type)) return;
    this.#reading = readForm(this.#state, this.#view.rules);
    const { size, fault } = this.#reading;
    writeStored('tab', `check ${this.#view.place}`, toKept(this.#state, size));
    if (fault || isBlank(this.#state)) this.#view.task.cancel();
    else this.#view.task.run(WORDS.checking, (options) => this.#checkWhatIsDue(options));
  };

  #settings({ choices }: Answer): ReadOptions {
    return { ...choices, size: this.#reading.size, fallbackSize: this.#view.game.challenge.size };
  }

  #shown(): Position | undefined {
    const verdict = answerOnShow(this.#state, this.#reading)?.result.verdict;
    const fen = verdict && (this.#state.picked ?? verdict.firstMarked).fen;
    return fen ? this.#view.rules.readPosition(fen, {}).position : undefined;
  }

  #play(shown: Position): void {
    const { challenge, moves } = gameFrom(shown, this.#reading.exercise.given);
    this.#view.games.start(challenge, { moves });
  }

  /** A file that is too large is refused unread. */
  async #read(content: string | Blob): Promise<string> {
    const { rules } = this.#view;
    if (typeof content === 'string') return content;
    if (content.size > rules.maxTextBytes()) throw new Error(rules.textTooLarge());
    return textIn(content);
  }

  /** One of several files that cannot be opened does not stop the others. */
  async #check(answer: Answer, signal: AbortSignal): Promise<Check> {
    const [settings, { exercise }] = [this.#settings(answer), this.#reading];
    const text = await this.#read(answer.content).catch((error: unknown) => error as Error);
    if (typeof text !== 'string') {
      return { error: text.message, summary: '', questions: [], verdict: undefined };
    }
    return ask({ signal }, (solver) => solver.check(text, settings, exercise, FINDINGS_SHOWN));
  }

  async #checkWhatIsDue({ signal, onProgress }: TaskOptions): Promise<void> {
    const { answers } = this.#state;
    for (const [index, answer] of answers.entries()) {
      if (!answer.due) continue;
      onProgress({ fraction: index / answers.length });
      const result = await this.#check(answer, signal);
      signal.throwIfAborted();
      this.#send({ type: 'checked', index, result });
    }
  }

  /** The tab does one thing at a time, so files that were still due are taken up afterwards. */
  readonly #saveFindings = (): void => {
    const answer = openAnswer(this.#state);
    if (!answer) return;
    const [settings, { exercise }] = [this.#settings(answer), this.#reading];
    const write = async (options: TaskOptions): Promise<string[]> => {
      const text = await this.#read(answer.content);
      return ask(options, (solver) => solver.reportText(text, settings, exercise));
    };
    this.#view.task.run(WORDS.writing, write, (parts) => {
      download(new Blob(parts, { type: 'text/plain' }), 'findings.txt');
      this.#send({ type: 'resume' });
    });
  };

  readonly #saveMarks = (): void => {
    const files = this.#state.answers.map(({ name, result }) => ({
      name,
      cells: result?.verdict?.cells,
      error: result?.questions.find(({ doubt }) => doubt)?.doubt ?? result?.error ?? '',
    }));
    download(new Blob([this.#view.rules.marksCsv(files)], { type: 'text/csv' }), 'marks.csv');
  };
}

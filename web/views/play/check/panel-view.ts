// Draws the checker from its state.
import { html, nothing, type TemplateResult } from 'lit';

import type { ReadOptions } from '../../../worker/play/positions.ts';
import { button, statusView } from '../panel.ts';
import { fieldView, openFilesView } from './answer-view.ts';
import { exerciseView, givenView } from './exercise-view.ts';
import type { FormReading } from './exercise.ts';
import { filesView } from './files-view.ts';
import { findingsView } from './findings-view.ts';
import { otherReadingsView, readingView } from './reading-view.ts';
import { isClass, textOf } from './state.ts';
import type { CheckState, ExerciseForm, Send } from './state.ts';
import { answerOnShow, resultStatus, statusOf, type Labels } from './status.ts';
import { WORDS } from './words.ts';

export interface CheckProps {
  readonly state: CheckState;
  readonly reading: FormReading;
  readonly labels: Labels;
  readonly namedUpTo: number;
  /** The game's challenge as FEN, unless its board is empty. */
  readonly challenge: string | undefined;
  /** Drawn by the tab: the way back to the game, and the progress of the work under way. */
  readonly back: unknown;
  readonly working: unknown;
}

/** An event changes the state. The others do more than that. */
export interface CheckActions {
  readonly send: Send;
  readonly takeText: (text: string) => void;
  readonly takeFiles: (files: File[]) => void;
  /** Absent if no board is on show. */
  readonly play: (() => void) | undefined;
  readonly saveFindings: () => void;
  readonly saveMarks: () => void;
}

function detailsView(props: CheckProps, { send, saveFindings }: CheckActions): unknown {
  const { state, reading, labels, namedUpTo } = props;
  const answer = answerOnShow(state, reading);
  if (!answer) return nothing;
  const { name, result, doubts } = answer;
  const { verdict } = result;
  const choose = (change: ReadOptions): void => send({ type: 'choice', change });
  const [headline, detail] = resultStatus(result, labels);
  const heading = html`<div class="file-status" aria-live="polite">
    <p class="small muted">${name}</p>
    <p><strong>${headline}</strong></p>
    <p>${detail}</p>
  </div>`;
  const findings =
    verdict &&
    findingsView(
      { verdict, labels, picked: state.picked, namedUpTo },
      { pick: (picked) => send({ type: 'pick', picked }), save: saveFindings },
    );
  return html`${isClass(state) ? heading : nothing} ${readingView(result, doubts, choose)}
  ${findings} ${otherReadingsView(result, doubts, choose)}`;
}

function classView({ state, reading }: CheckProps, { send, saveMarks }: CheckActions): unknown {
  const finished = !reading.fault && state.answers.every(({ due }) => !due);
  return html`${filesView(state.answers, state.open, (index) => send({ type: 'open', index }))}
    <p class="small">
      ${button(WORDS.saveMarks, saveMarks, { kind: 'link', disabled: !finished })}
    </p>`;
}

export function checkView(props: CheckProps, actions: CheckActions): TemplateResult {
  const { state, reading, labels, challenge } = props;
  const { send, play } = actions;
  const several = isClass(state);
  const empty = state.answers.length === 0;
  const field = {
    text: textOf(state),
    name: state.answers[0]?.name ?? '',
    invalid: Boolean(answerOnShow(state, reading)?.result.error),
  };
  const exercise = {
    form: state.form,
    invalid: reading.fault?.field,
    required: several,
    challenge,
  };
  const change = (fields: Partial<ExerciseForm>): void => send({ type: 'form', change: fields });
  const stopped = state.interruption && !reading.fault && state.answers.some(({ due }) => due);
  const clear = button(WORDS.clear, () => actions.takeText(''), { kind: 'quiet' });
  const resume = button(WORDS.resume, () => send({ type: 'resume' }), { kind: 'primary' });
  return html`<div class="row ends">${props.back} ${empty ? nothing : clear}</div>
    ${statusView(...statusOf(state, reading, labels))}
    ${several ? nothing : fieldView(field, actions.takeText)}
    <div class="row" part="controls">
      ${openFilesView(actions.takeFiles)}
      ${button(WORDS.play, () => play?.(), { kind: 'grow', disabled: !play })}
    </div>
    ${exerciseView(exercise, change)} ${givenView(exercise, change)}
    ${several ? classView(props, actions) : nothing} ${props.working} ${stopped ? resume : nothing}
    ${detailsView(props, actions)}`;
}

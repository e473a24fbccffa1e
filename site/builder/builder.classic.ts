// The embed builder. It is a classic script so that it works in a copy of the site on disk too.
import { html, nothing, render } from 'lit';

import type { NQueensElement } from '../../web/index.ts';
import { MAX_SIZE } from '../../web/runtime/limits.ts';
import { applyQuery, queryOf } from '../../web/state/address.ts';
import { attributeName, STATE_KEYS } from '../../web/state/state.ts';
import { choiceView } from '../../web/ui/controls.ts';
import { loadElement } from '../embed/load-element.ts';
import { boardOptions, boardPreview } from './bare-board.ts';
import { loadChoices, saveChoices, type Choices } from './choices.ts';
import { SnippetForm } from './form.ts';
import { optionsView, unheldBoardNotice } from './options.ts';
import { Preview } from './preview.ts';
import { dressStage, stageControls } from './stage.ts';

const KINDS = [
  ['puzzle', 'The puzzle'],
  ['board', 'A bare board'],
] as const;

const part = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

function start(element: NQueensElement, choices: Choices): void {
  const preview = new Preview(element);
  const form = new SnippetForm(preview, choices, draw);

  function choose(change: Partial<Choices>): void {
    Object.assign(choices, change);
    draw();
  }

  /** A bare board starts as the one that the puzzle shows. */
  async function chooseKind(kind: Choices['kind']): Promise<void> {
    const shown = kind === 'board' && !choices.board.position && element.n <= MAX_SIZE;
    const position = shown ? await element.boardText().catch(() => '') : choices.board.position;
    choose({ kind, board: { ...choices.board, position: position ?? '' } });
  }

  function draw(): void {
    const bare = choices.kind === 'board';
    choices.query = queryOf(preview.state, true);
    saveChoices(choices);
    element.hidden = bare;
    dressStage(part('stage'), choices, bare ? !choices.board.theme : element.theme === 'auto');
    render(stageControls(choices, choose), part('stage-controls'));
    render(bare ? boardPreview(choices) : nothing, part('bare-board'));
    render(bare ? nothing : unheldBoardNotice(element), part('notice'));
    render(
      html`${choiceView('What to embed', KINDS, choices.kind, (kind) => void chooseKind(kind))}
      ${bare ? boardOptions(choices, choose) : optionsView(element)}`,
      part('options'),
    );
    render(form.render(), part('snippets'));
  }

  // The preview's attributes are the state, whoever changes them.
  new MutationObserver(draw).observe(element, { attributeFilter: STATE_KEYS.map(attributeName) });
  element.addEventListener('queens-show', draw);
  draw();
}

const element = document.querySelector('n-queens');
if (element) {
  const choices = loadChoices();
  applyQuery(element, choices.query);
  void loadElement().then(() => start(element, choices));
}

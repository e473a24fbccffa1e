// What a snippet takes from the preview.
import type { NQueensElement } from '../../web/index.ts';
import { DEFAULTS, TAB_OF_OPTION, type State } from '../../web/state/state.ts';

export class Preview {
  readonly element: NQueensElement;
  /** Where the search stood when it was set to play by itself. */
  #start?: Pick<State, 'n' | 'step'>;

  constructor(element: NQueensElement) {
    this.element = element;
  }

  /** As readers should find it: without what belongs to tabs that are left out. */
  get state(): State {
    const shown = this.element.shownState;
    const { n, autoplay, tabs } = shown;
    if (!autoplay) this.#start = undefined;
    else if (this.#start?.n !== n) this.#start = { n, step: this.element.step };
    const unused = (Object.keys(TAB_OF_OPTION) as (keyof typeof TAB_OF_OPTION)[])
      .filter((key) => !tabs.includes(TAB_OF_OPTION[key]))
      .map((key) => [key, DEFAULTS[key]] as const);
    return { ...shown, ...this.#start, ...Object.fromEntries(unused) };
  }

  /** Changes whenever a picture of the preview would have to be made again. */
  get pictureKey(): string {
    const { n, tab, solution, unique, step, position, labels } = this.state;
    const board = this.element.shownPosition ?? position;
    return JSON.stringify([n, tab, solution, unique, step, board, labels]);
  }
}

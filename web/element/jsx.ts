// The elements in React's JSX. In a project without React, this declares nothing that is used.
import type { State } from '../state/state.ts';
import type { NQueensBoardElement } from './board-element.ts';
import type { NQueensElement } from './element.ts';

/** Each value may also be given as its attribute's text, unless it is one of a few words. */
type Loosely<Options> = {
  [Name in keyof Options]?:
    Options[Name] | (Options[Name] extends string ? never : string) | undefined;
};

/** React 19 takes `onqueens-change` and its kin. */
type Listeners = {
  [Name in keyof HTMLElementEventMap & `queens-${string}` as `on${Name}`]?: (
    event: HTMLElementEventMap[Name],
  ) => void;
};

type Props<Options, Element, Usual> = Loosely<Options> &
  Listeners &
  Omit<Usual, 'ref'> & {
    ref?: { current: Element | null } | ((element: Element | null) => void) | null;
  };

export type NQueensProps<Usual = unknown> = Props<
  State & { 'max-count': number; site: string; eager: boolean },
  NQueensElement,
  Usual
>;

export type NQueensBoardProps<Usual = unknown> = Props<
  Pick<
    NQueensBoardElement,
    | 'position'
    | 'n'
    | 'origin'
    | 'mark'
    | 'order'
    | 'coordinates'
    | 'attacks'
    | 'clashes'
    | 'marks'
    | 'label'
    | 'theme'
  >,
  NQueensBoardElement,
  Usual
>;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- It is how React declares them.
  namespace JSX {
    interface IntrinsicElements {
      'n-queens': NQueensProps<(IntrinsicElements & { div: unknown })['div']>;
      'n-queens-board': NQueensBoardProps<(IntrinsicElements & { div: unknown })['div']>;
    }
  }
}

// The way back and forth through the changes of a value.

export type Way = 'undo' | 'redo';

export interface History<T> {
  /** Oldest first, and never empty. */
  readonly steps: readonly T[];
  /** The index of the present one. */
  readonly at: number;
}

export function historyFrom<T>(first: T): History<T> {
  return { steps: [first], at: 0 };
}

export function present<T>({ steps, at }: History<T>): T {
  return steps[at] as T;
}

export function pushed<T>({ steps, at }: History<T>, next: T): History<T> {
  return { steps: [...steps.slice(0, at + 1), next], at: at + 1 };
}

/** Undefined if there is nowhere to go. */
export function travelled<T>({ steps, at }: History<T>, way: Way): History<T> | undefined {
  const to = way === 'undo' ? at - 1 : at + 1;
  return to >= 0 && to < steps.length ? { steps, at: to } : undefined;
}

/** What a diagram shows beside its position. */
export interface DiagramOptions {
  /** `true` is `'chess'`: a1 at the bottom left. */
  readonly coordinates?: boolean | 'chess' | 'numbers' | undefined;
  /** Lines along which the queens attack: all of them, or those on these squares. */
  readonly attacks?: boolean | string | undefined;
  /** Whether queens that attack each other are ringed and joined. */
  readonly clashes?: boolean | undefined;
  /** Squares to frame, in any notation. */
  readonly marks?: string | undefined;
  /** For screen readers. By default it lists what is drawn, in English. */
  readonly label?: string | undefined;
}

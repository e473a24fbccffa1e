/** A whole sentence, some of whose values are drawn: a bold number, or a link. Lit renders it. */
export type RichText = readonly unknown[];

/** A tag for a catalogue's templates. It keeps each value as it is, in its place. */
export function rich(texts: TemplateStringsArray, ...values: unknown[]): RichText {
  return texts.flatMap((text, index) => (index < values.length ? [text, values[index]] : [text]));
}

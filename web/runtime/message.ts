// What the kernel says: why it refuses something, or how it read a text.

export interface Message {
  /** One of those in the kernel's `phrases.hpp` files. Empty for a fault that no reader can cause. */
  readonly kind: string;
  /** Numbers, texts, further messages, and lists of them. */
  readonly values: readonly unknown[];
  /** As the command and the script API give it. */
  readonly english: string;
}

/** What a kernel function returns in place of a result that it cannot give. */
export interface Refusal {
  readonly refusal: Message;
}

export function isRefusal(result: unknown): result is Refusal {
  return 'refusal' in Object(result);
}

/** Throws a refusal, with its message as the error's cause. */
export function unwrap<T>(result: T): Exclude<T, Refusal> {
  if (isRefusal(result)) throw new Error(result.refusal.english, { cause: result.refusal });
  return result as Exclude<T, Refusal>;
}

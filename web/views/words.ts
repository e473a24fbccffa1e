// What the tabs that read a position say of it.
import type { Message } from '../runtime/message.ts';
import { WORDS as UI } from '../ui/words.ts';

export const WORDS = {
  unreadable: (cause: Message) => `The option “position” cannot be read. ${UI.kernel(cause)}`,
  unclear: (doubt: Message) => `This position can be read two ways. ${UI.kernel(doubt)}`,
  /** Each switch's name, and its two answers. */
  switches: {
    origin: ['Where counting starts', 'Counted from 0', 'Counted from 1'],
    mark: ['What the mark means', 'Blocked squares', 'Queens'],
    order: ['The order of the numbers', 'Row by row', 'Column by column'],
    doubtful: ['What such a line is', 'Text', 'A board'],
  } satisfies Record<string, [string, string, string]>,
};

/**
 * The notation of the vocabulary. Commas part phrases, `a/b` is a choice of words, `_` joins words
 * within a choice, and `?` marks what may be left out: `have/take a quick? look, peek`.
 */
import type { Words } from './tokens.js';

const choicesOf = (part: string): string[] => part.replace('?', '').replaceAll('_', ' ').split('/');

export function expand(notation: string): string[] {
  return notation.split(',').flatMap((phrase) => {
    let starts = [''];
    for (const part of phrase.trim().split(/\s+/)) {
      const longer = starts.flatMap((start) =>
        choicesOf(part).map((choice) => `${start} ${choice}`),
      );
      starts = part.endsWith('?') ? [...longer, ...starts] : longer;
    }
    return starts.map((start) => start.trim()).filter(Boolean);
  });
}

/** Every word of the English vocabulary, as its tables are built. */
export const englishWords = new Set<string>();

export class Phrases {
  private readonly all: ReadonlySet<string>;
  private longest = 0;

  constructor(notation: string) {
    this.all = new Set(expand(notation));
    for (const phrase of this.all) {
      const words = phrase.split(' ');
      this.longest = Math.max(this.longest, words.length);
      for (const word of words) englishWords.add(word);
    }
  }

  has(words: Words | string): boolean {
    return this.all.has(typeof words === 'string' ? words : words.join(' '));
  }

  /** The lengths of the phrases that begin at `start`, longest first. */
  lengthsAt(words: Words, start = 0): number[] {
    const lengths = [];
    for (let length = Math.min(this.longest, words.length - start); length > 0; length--) {
      if (this.has(words.slice(start, start + length))) lengths.push(length);
    }
    return lengths;
  }

  /** The lengths of the phrases that end the words, longest first. */
  lengthsAtEnd(words: Words): number[] {
    const lengths = [];
    for (let length = Math.min(this.longest, words.length); length > 0; length--) {
      if (this.has(words.slice(-length))) lengths.push(length);
    }
    return lengths;
  }

  /** The words after as many of these phrases as they begin with. */
  skip(words: Words): Words {
    const [length] = this.lengthsAt(words);
    return length ? this.skip(words.slice(length)) : words;
  }

  /** Each way to part the words around one of these phrases, from the left. */
  *split(words: Words): Generator<[before: Words, phrase: string, after: Words]> {
    for (let at = 0; at < words.length; at++) {
      for (const length of this.lengthsAt(words, at)) {
        yield [
          words.slice(0, at),
          words.slice(at, at + length).join(' '),
          words.slice(at + length),
        ];
      }
    }
  }
}

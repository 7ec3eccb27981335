/** Finds every way that some words fit the lines of a grammar. What the nouns mean comes later. */
import { POCKETS, THE_GROUND } from './english/fillers.js';
import type { Line } from './english/notation.js';
import { englishWords, expand, Phrases } from './phrases.js';
import type { Words } from './tokens.js';

export type Slot = 'X' | 'Y' | 'W' | 'S' | 'P' | 'T' | 'N' | 'G' | 'K';

export interface Match {
  readonly meaning: string;
  /** The verb phrase as it was typed. */
  readonly verb: Words;
  readonly slots: Partial<Record<Slot, Words>>;
}

/** One of some phrases or, without those, any words. A slot keeps what was matched. */
interface Part {
  readonly slot?: Slot;
  readonly phrases?: Phrases;
  readonly optional?: boolean;
}

interface Entry {
  readonly meaning: string;
  readonly forms: readonly (readonly Part[])[];
}

const LONGEST_VERB = 8;

const PAST = new Map(
  expand(`took_take, taken_take, got_get, gave_give, went_go, ran_run, threw_throw, held_hold, stole_steal, brought_bring,
    bought_buy, paid_pay, lit_light, spoke_speak, said_say, told_tell, ate_eat, drank_drink, broke_break, dug_dig, laid_lay,
    left_leave, came_come, wore_wear, rang_ring, tying_tie`).map(
    (pair) => pair.split(' ') as [string, string],
  ),
);

/** The verbs that a word may be a form of: `dropping`, `takes`, `gave`. */
export function stemsOf(word: string): string[] {
  if (PAST.has(word)) return [PAST.get(word)!];
  const stem = /^(.{2,}?)(?:ing|ed|es|s)$/.exec(word)?.[1];
  if (!stem) return [];
  return [stem, `${stem}e`, stem.replace(/(.)\1$/, '$1'), stem.replace(/i$/, 'y')];
}

const parts = new Map<string, Part>([
  ['G', { slot: 'G', phrases: THE_GROUND }],
  ['K', { slot: 'K', phrases: POCKETS }],
]);

function toPart(text: string): Part {
  if (!parts.has(text)) {
    const name = text.replace('?', '');
    const part = /^[A-Z]$/.test(name) ? { slot: name as Slot } : { phrases: new Phrases(name) };
    parts.set(text, { ...part, optional: text.endsWith('?') });
  }
  return parts.get(text)!;
}

const toForm = (text: string): Part[] => (text === '-' ? [] : text.split(/\s+/).map(toPart));

export class Grammar {
  private readonly entries = new Map<string, Entry[]>();
  /** The words that a verb phrase can begin with. */
  readonly firstWords = new Set<string>();

  constructor(lines: readonly Line[], vocabulary = englishWords) {
    for (const [meaning, verbs, follows] of lines) {
      const texts = follows.split(',').map((text) => text.trim());
      const forms = texts.map(toForm);
      for (const phrase of verbs ? expand(verbs.replaceAll('~', ' ~ ')) : ['']) {
        const [verb, particle] = phrase.split(' ~ ');
        for (const word of phrase.split(/[ ~]+/)) vocabulary.add(word);
        this.add(particle ? `${verb} ${particle}` : verb, { meaning, forms });
        if (!particle) continue;
        const late = texts.filter((text) => /^[XWK]\b/.test(text));
        const after = (text: string) =>
          `${text[0]} back? ${particle.replaceAll(' ', '_')}${text.slice(1)}`;
        this.add(verb, { meaning, forms: late.map(after).map(toForm) });
      }
    }
  }

  /** True if the word is the start of a verb phrase, in any of its forms. */
  isVerb(word: string): boolean {
    return [word, ...stemsOf(word)].some((form) => this.firstWords.has(form));
  }

  /** The meanings that a verb phrase has. */
  meaningsOf(verb: string): string[] {
    return this.entries.get(verb)?.map(({ meaning }) => meaning) ?? [];
  }

  /** Longer verb phrases come first, and then the order of the grammar. */
  *matches(words: Words): Generator<Match> {
    const [first = ''] = words;
    const stem = [first, ...stemsOf(first)].find((form) => this.firstWords.has(form));
    for (let length = stem ? Math.min(words.length, LONGEST_VERB) : 0; length >= 0; length--) {
      const verb = words.slice(0, length);
      const key = length === 0 ? '' : [stem, ...verb.slice(1)].join(' ');
      for (const { meaning, forms } of this.entries.get(key) ?? []) {
        for (const form of forms) {
          for (const slots of fill(form, 0, words, length)) yield { meaning, verb, slots };
        }
      }
    }
  }

  private add(verb: string, entry: Entry): void {
    if (verb) this.firstWords.add(verb.split(' ')[0]);
    if (!this.entries.has(verb)) this.entries.set(verb, []);
    this.entries.get(verb)!.push(entry);
  }
}

function* fill(
  form: readonly Part[],
  index: number,
  words: Words,
  at: number,
): Generator<Match['slots']> {
  if (index === form.length) {
    if (at === words.length) yield {};
    return;
  }
  const { slot, phrases, optional } = form[index];
  const left = words.length - at;
  for (const length of phrases?.lengthsAt(words, at) ??
    Array.from({ length: left }, (_, less) => left - less)) {
    for (const rest of fill(form, index + 1, words, at + length)) {
      yield slot ? { ...rest, [slot]: words.slice(at, at + length) } : rest;
    }
  }
  if (optional) yield* fill(form, index + 1, words, at);
}

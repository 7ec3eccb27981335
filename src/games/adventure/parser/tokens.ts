/** A line as lower-case words. A stop is `.`, a pause is `,`, and a quotation is one word. */

export type Words = readonly string[];

/** Begins a word that holds a whole quotation. */
const QUOTE = '"';

const SHORT_FORMS = new Map(
  `i'd=i would|i'll=i will|i'm=i am|im=i am|i've=i have|ive=i have|we'll=we will|we're=we are|
  we'd=we would|you're=you are|you've=you have|you'd=you would|let's=let us|lets=let us|
  what's=what is|whats=what is|where's=where is|wheres=where is|who's=who is|whos=who is|
  how's=how is|it's=it is|that's=that is|thats=that is|there's=there is|theres=there is|
  here's=here is|heres=here is|he's=he is|she's=she is|they're=they are|what've=what have|
  don't=do not|dont=do not|doesn't=does not|didn't=did not|can't=can not|cant=can not|
  cannot=can not|won't=will not|wont=will not|wouldn't=would not|shouldn't=should not|
  couldn't=could not|mustn't=must not|isn't=is not|haven't=have not|wanna=want to|
  gonna=going to|gotta=got to|gimme=give me|lemme=let me|imma=i will|outta=out of|em=them|
  pls=please|plz=please|thx=thanks|thru=through|ur=your|da=the|dat=that|tha=the|c'mon=come on|
  nevermind=never mind|pickup=pick up|goto=go to|towards=toward|onto=on to|upon=on`
    .split(/\|\s*/)
    .map((pair) => pair.split('=') as [string, string]),
);

function splitPlain(text: string): string[] {
  const marked = text
    .replace(/\b(mrs?|ms|dr|st)\./g, '$1 ')
    .replace(/[&+]/g, ' and ')
    .replace(/\bw\//g, 'with ')
    .replace(/\.{2,}|…|[:–—]|\s-+\s|--+/g, ',')
    .replace(/[;!?\n]|->/g, '.');
  return (marked.match(/[.,]|[\p{L}\p{N}]+(?:'\p{L}+)*(?:(?<=s)')?/gu) ?? []).flatMap((word) => {
    const full = SHORT_FORMS.get(word);
    if (full) return full.split(' ');
    const owner = /^(.+?)(?:'s|(?<=s)')$/.exec(word);
    return owner ? [owner[1], "'s"] : word.replaceAll("'", '');
  });
}

const normalize = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[‘’`]/g, "'")
    .replace(/[“”«»]/g, '"');

export function tokenize(line: string): string[] {
  const parts = normalize(line)
    .replace(/(^|[\s,:])'(\S(?:.*?\S)??)'(?=$|[\s,.;!?])/g, '$1"$2"')
    .split('"');
  return parts.flatMap((part, index) => {
    const words = splitPlain(part);
    return index % 2 === 0 || words.length === 0 ? words : QUOTE + words.join(' ');
  });
}

export const isQuote = (word: string): boolean => word.startsWith(QUOTE);

export const unquoted = (words: Words): string[] =>
  words.flatMap((word) => (isQuote(word) ? word.slice(1).split(' ') : word));

export const isMark = (word: string): boolean => word === '.' || word === ',';

/** The words of a name or a phrase, with no punctuation. */
export const wordsOf = (text: string): string[] =>
  splitPlain(normalize(text)).filter((word) => !isMark(word));

/** Words as text again, for replies. */
export const spell = (words: Words): string =>
  unquoted(words)
    .join(' ')
    .replace(/ ([.,]|'s)/g, '$1');

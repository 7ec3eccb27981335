/** Reads .slc collections: `SokobanLevels > LevelCollection > Level > L`. */
import { InputError, messageOf } from '#kit';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { layOut, readBoard, squaresOf } from './board.js';
import type { Collection, Entry } from './collection.js';
import { checkSquares } from './limits.js';

/** An element: its children by name, its attributes under `@`, and its text under `#text`. */
interface Element {
  readonly [name: string]: Element[] | string | undefined;
  readonly [metadata: symbol]: { startIndex: number } | undefined;
}

const METADATA = XMLParser.getMetaDataSymbol() as unknown as symbol;

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  alwaysCreateTextNode: true,
  captureMetaData: true,
  htmlEntities: true,
  parseTagValue: false,
  removeNSPrefix: true,
  // Rows would lose their indent.
  trimValues: false,
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
});

function children(parents: readonly Element[], name: string): Element[] {
  return parents.flatMap((parent) => (typeof parent[name] === 'object' ? parent[name] : []));
}

function field(element: Element | undefined, name: string): string | undefined {
  const value = element?.[name];
  return typeof value === 'string' ? value : undefined;
}

function parse(text: string, file?: string): Element {
  // The validator allows nothing before the declaration, but people leave empty lines there.
  const verdict = XMLValidator.validate(
    text.replace(/<\?xml[^>]*>/, (tag) => tag.replace(/./g, ' ')),
  );
  if (verdict !== true) {
    const { msg, line, col: column } = verdict.err;
    throw new InputError(`the XML is malformed: ${msg.replace(/\s+/g, ' ')}`, {
      file,
      line,
      column,
    });
  }
  try {
    return parser.parse(text) as Element;
  } catch (error) {
    throw new InputError(`the XML cannot be read: ${messageOf(error)}`, { file });
  }
}

export function readSlc(source: string, file?: string): Collection {
  const text = source.replace(/\r\n?/g, '\n');
  const roots = children([parse(text, file)], 'SokobanLevels');

  // Elements come in file order, so one pass counts the lines before them all.
  let line = 1;
  let lineEnd = text.indexOf('\n');
  const lineOf = (element: Element) => {
    const index = element[METADATA]?.startIndex ?? 0;
    for (; lineEnd >= 0 && lineEnd < index; line++) lineEnd = text.indexOf('\n', lineEnd + 1);
    return line;
  };

  const entries: Entry[] = [];
  let squares = 0;
  for (const collection of children(roots, 'LevelCollection')) {
    for (const level of children([collection], 'Level')) {
      const start = lineOf(level);
      const rows = children([level], 'L').map((row) => ({
        text: field(row, '#text') ?? '',
        line: lineOf(row),
      }));
      const layout = layOut(rows, start);
      checkSquares((squares += squaresOf(layout)), file);
      const board = readBoard(layout, file);
      entries.push({
        number: entries.length + 1,
        file,
        title: field(level, '@Id') ?? '',
        author: field(level, '@Copyright') ?? field(collection, '@Copyright'),
        recordings: [],
        // A column in a row is not a column in the file.
        ...(board.problem ? { ...board, problem: { ...board.problem, column: undefined } } : board),
      });
    }
  }
  return { title: field(children(roots, 'Title')[0], '#text')?.trim() ?? '', entries };
}

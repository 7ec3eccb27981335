import { inFile, InputError, listFolder, MEGABYTE, readText } from '#kit';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support/files.js';

test.each([
  ['UTF-8 with a mark', Buffer.from('\ufeffé#')],
  ['UTF-16', Buffer.from('\ufeffé#', 'utf16le')],
])('reads %s', async (_, bytes) => {
  expect((await readText(join(scratch({ a: bytes }), 'a'), MEGABYTE)).text).toBe('é#');
});

test.each([
  ['missing', 'cannot open the file: no such file or directory'],
  ['.', 'this is a folder, not a file'],
  ['binary', 'this is a binary file, not text'],
  ['large', 'the file is larger than the limit of 1 MB'],
])('refuses the file "%s"', async (name, message) => {
  const path = join(scratch({ binary: 'a\0b', large: 'x'.repeat(MEGABYTE + 1) }), name);
  await expect(readText(path, MEGABYTE)).rejects.toThrow(`${path}: ${message}`);
});

test('stops reading an endless input', async () => {
  await expect(readText('/dev/zero', MEGABYTE)).rejects.toThrow('larger than the limit');
});

test('lists a folder in natural order, without hidden files or folders', () => {
  const folder = scratch({ '10.txt': '', '2.txt': '', B1: '', a1: '', '.hidden': '', 'sub/1': '' });
  expect(listFolder(folder).map((path) => basename(path))).toEqual(['2.txt', '10.txt', 'a1', 'B1']);
});

test("a reader's error gains the name of its file", () => {
  const read = () => {
    throw new InputError('wrong', { line: 3, column: 7 });
  };
  expect(() => inFile('a.txt', read)).toThrow('a.txt:3:7: wrong');
});

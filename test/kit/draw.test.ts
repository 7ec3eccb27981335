import { Frame, printable, textWidth, truncate, Viewport, withCommas, wrap } from '#kit';
import fc from 'fast-check';
import { expect, test } from 'vitest';

function drawn(draw, look?) {
  const frame = new Frame(10, 2, look);
  draw(frame.begin());
  return frame.toString().trimEnd();
}

test('a region clips what is drawn on it', () => {
  expect(drawn((canvas) => canvas.region(2, 0, 3, 1).text(-1, 0, 'abcdef'))).toBe('  bcd');
  expect(drawn((canvas) => canvas.region(0, 0, 3, 1).text(0, 1, 'below'))).toBe('');
});

test('escape codes and tags are shown, not obeyed', () => {
  expect(drawn((canvas) => canvas.text(0, 0, '\x1b[2J{red}'))).toBe('\ufffd[2J{red}');
  expect(printable('a\x9b\x07\r\u202e\n\tb')).toBe('a\ufffd\ufffd\ufffd\ufffd\n\tb');
});

test('ASCII mode has stand-ins for symbols and accents', () => {
  const look = { color: false, unicode: false };
  expect(drawn((canvas) => canvas.text(0, 0, '╭─→é█倉'), look)).toBe('+->e#?');
});

test('every row keeps its width, whatever wide text is drawn over what', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a倉🙂\u0301\u200d\x1b─') });
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.integer({ min: -3, max: 12 }), text)), (writes) => {
      const frame = new Frame(10, 1);
      const canvas = frame.begin();
      for (const [x, line] of writes) canvas.text(x, 0, line);
      expect(textWidth(frame.glyphs.join(''))).toBe(10);
    }),
  );
});

test('a click goes to the topmost region, in its own coordinates', () => {
  const frame = new Frame(10, 5);
  const canvas = frame.begin().onClick(() => 'behind');
  canvas.region(4, 2, 3, 2).onClick((x, y) => [x, y]);
  expect([frame.click(5, 3), frame.click(7, 3)]).toEqual([[1, 1], 'behind']);
});

test('wrapping fits the width and loses no letter', () => {
  expect(wrap('one two three\n\nfour', 7)).toEqual(['one two', 'three', '', 'four']);
  const text = fc.string({ unit: fc.constantFrom(...'ab 倉🙂\n'), maxLength: 60 });
  fc.assert(
    fc.property(text, fc.integer({ min: 2, max: 12 }), (words, width) => {
      const lines = wrap(words, width);
      expect(Math.max(...lines.map(textWidth))).toBeLessThanOrEqual(width);
      expect(lines.join('').replace(/\s/g, '')).toBe(words.replace(/\s/g, ''));
    }),
  );
});

test('text is shortened by columns, and counts are grouped', () => {
  expect([truncate('倉庫番です', 6), truncate('fits', 4)]).toEqual(['倉庫…', 'fits']);
  expect([withCommas(999), withCommas(1234567)]).toEqual(['999', '1,234,567']);
});

test('a viewport follows a position with a margin, and stops at the ends', () => {
  const view = new Viewport().fit(100, 10);
  expect([7, 8, 99, 50, 0].map((at) => view.follow(at, 2).offset)).toEqual([0, 1, 90, 48, 0]);
});

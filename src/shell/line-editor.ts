/** A prompt's editing keys and history, from a readline that is connected to nothing. */
import { printable, type Prompt, type PromptOptions } from '#kit';
import { createInterface, type Key } from 'node:readline';
import { PassThrough } from 'node:stream';

const MAX_LINE = 4096;

export class LineEditor implements Prompt {
  private readonly editor = createInterface({
    input: new PassThrough(),
    terminal: true,
    historySize: 500,
  });

  constructor(private readonly options: PromptOptions) {}

  get line(): string {
    return this.editor.line;
  }

  get cursor(): number {
    return this.editor.cursor;
  }

  set(line: string): void {
    Object.assign(this.editor, { line, cursor: line.length });
  }

  /** Inserts typed or pasted text. A pasted line break is a space: only Enter submits. */
  insert(text: string): unknown {
    const { line, cursor } = this;
    const added = printable(text.slice(0, MAX_LINE - line.length).replace(/\r\n|\s/g, ' '));
    Object.assign(this.editor, {
      line: line.slice(0, cursor) + added + line.slice(cursor),
      cursor: cursor + added.length,
    });
    return this.options.change?.(this.line);
  }

  /** Any key that is not text. */
  press(key: Key): unknown {
    const before = this.line;
    if (key.name === 'return' || key.name === 'enter') {
      this.editor.write('', { name: 'return' });
      return this.options.submit?.(before);
    }
    // Readline would close itself on Ctrl-D at an empty line.
    if (before || !(key.ctrl && key.name === 'd')) this.editor.write('', key);
    return this.line === before ? undefined : this.options.change?.(this.line);
  }
}

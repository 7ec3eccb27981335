/** One line asked of the player, over the bottom of the room that asked. */
import { drawPrompt, type Action, type Canvas, type Room } from '#kit';
import { LineEditor } from '../line-editor.js';

export class Question implements Room {
  readonly prompt = new LineEditor({});
  readonly actions: Action[];

  constructor(
    private readonly question: string,
    initial: string,
    private readonly answer: (line?: string) => void,
  ) {
    this.prompt.set(initial);
    this.actions = [
      { keys: ['enter'], label: 'accept', run: () => answer(this.prompt.line) },
      { keys: ['escape'], label: 'cancel', run: () => answer() },
    ];
  }

  draw(canvas: Canvas): void {
    canvas.onClick(() => this.answer());
    const row = canvas.region(0, canvas.height - 1).fill(' ', 'text', 'panel');
    drawPrompt(row.region(1, 0), `${this.question} `, this.prompt);
  }
}

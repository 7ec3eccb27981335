/** Watch one agent at work. */
import { type Action, type Canvas, type Room } from '#kit';
import type { Agent } from '../agents/agent.js';
import { AGENTS } from '../agents/catalog.js';
import { shortest, verdict, whyUnreachable } from '../agents/solve.js';
import type { AgentName } from '../names.js';
import type { Maze } from '../rules/maze.js';
import { drawAgent } from './agent-scene.js';
import { Camera } from './camera.js';
import { Playback, Speed } from './playback.js';

export class WatchRoom implements Room {
  private readonly camera = new Camera();
  private readonly playback: Playback<Agent>;

  constructor(
    readonly title: string,
    private readonly maze: Maze,
    private readonly name: AgentName,
    private readonly seed: number,
    delay: number,
  ) {
    this.playback = new Playback(new Speed(delay), () => [AGENTS[name].create(maze, seed)]);
  }

  get actions(): Action[] {
    return [...this.playback.actions, ...this.camera.actions];
  }

  get moving(): boolean {
    return shortest(this.maze) !== undefined && this.playback.moving;
  }

  update(ms: number): void {
    this.playback.update(ms);
  }

  draw(canvas: Canvas): void {
    const [agent] = this.playback.steppers;
    const board = canvas.region(0, 0, canvas.width, canvas.height - 2);
    drawAgent(this.camera.aim(board, this.maze, agent.at), agent);
    const status = canvas.region(0, board.height);
    if (shortest(this.maze) === undefined) status.center(0, whyUnreachable(this.maze), 'danger');
    else if (agent.outcome)
      status.center(0, verdict(agent, { status: agent.outcome, steps: agent.steps }), 'success');
    status.center(
      1,
      `${this.name} · step ${agent.ticks} · seed ${this.seed} · ${this.playback.label}`,
      'muted',
    );
  }
}

// A whole game as a plugin. Run it with: arcade --plugin examples/shapes.ts shapes
import {
  Area,
  GameObject,
  RAINBOW,
  Timer,
  type Action,
  type Canvas,
  type Game,
  type Host,
  type Random,
  type Role,
  type Room,
} from 'arcade';

/** Says whether a point lies in a shape that is centred on 0,0 and reaches out to 1. */
type Shape = (x: number, y: number) => boolean;

const circle: Shape = (x, y) => Math.hypot(x, y) <= 1;

const rectangle: Shape = (x, y) => Math.abs(x) <= 1 && Math.abs(y) <= 0.6;

const hexagon: Shape = (x, y) =>
  [1, 3, 5, 7, 9, 11]
    .map((twelfth) => (twelfth * Math.PI) / 6)
    .every((angle) => x * Math.cos(angle) + y * Math.sin(angle) <= Math.cos(Math.PI / 6));

/** A cell is twice as tall as it is wide, so a shape takes twice as many columns as rows. */
function drawShape(canvas: Canvas, shape: Shape, x: number, y: number, radius: number, role: Role) {
  for (let row = 0; row < canvas.height; row++) {
    for (let column = 0; column < canvas.width; column++) {
      const inside = shape((column + 0.5 - x) / 2 / radius, (row + 0.5 - y) / radius);
      if (inside) canvas.text(column, row, '█', role, role);
    }
  }
}

function drawCentred(canvas: Canvas, shape: Shape, role: Role) {
  const radius = Math.min(canvas.width / 2, canvas.height) * 0.4;
  drawShape(canvas, shape, canvas.width / 2, canvas.height / 2, radius, role);
}

/** Its position is a fraction of the canvas, so it keeps its place through a resize. */
class Bubble extends GameObject {
  private readonly role: Role;

  constructor(random: Random) {
    super(random(0.1, 0.9), random(0.15, 0.85));
    this.role = random.pick(RAINBOW);
    this.timer.after(random(2000, 4000), () => (this.dead = true));
  }

  draw(canvas: Canvas) {
    drawShape(canvas, circle, this.x * canvas.width, this.y * canvas.height, 3, this.role);
  }
}

function stageRoom(host: Host): Room {
  const area = new Area();
  const timer = new Timer();
  const spawn = () => area.add(new Bubble(host.random));
  spawn();
  timer.every(2000, spawn);
  return {
    title: 'Stage',
    actions: roomKeys(host),
    moving: true,
    update(ms) {
      area.update(ms);
      timer.update(ms);
    },
    draw: (canvas) => area.draw(canvas),
  };
}

const shapeRoom =
  (title: string, shape: Shape, role: Role) =>
  (host: Host): Room => ({
    title,
    actions: roomKeys(host),
    draw: (canvas) => drawCentred(canvas, shape, role),
  });

const ROOMS = {
  circle: shapeRoom('Circle', circle, 'cyan'),
  rectangle: shapeRoom('Rectangle', rectangle, 'orange'),
  polygon: shapeRoom('Polygon', hexagon, 'purple'),
  stage: stageRoom,
};

function roomKeys(host: Host): Action[] {
  return Object.entries(ROOMS).map(([label, open], index) => ({
    keys: [String(index + 1)],
    label,
    run: () => host.replace(open(host)),
  }));
}

const shapes: Game = {
  id: 'shapes',
  title: 'Shapes',
  summary: 'Three shapes and a stage: a small plugin to copy.',
  open: ROOMS.circle,
  preview: (canvas) => drawCentred(canvas, hexagon, 'purple'),
};

export default shapes;

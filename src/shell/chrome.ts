/** What the shell draws around every room: the header, the footer and notices. */
import {
  keyLabel,
  textWidth,
  truncate,
  wrap,
  type Action,
  type Canvas,
  type Role,
  type Size,
} from '#kit';

export const MIN_SIZE: Size = { width: 40, height: 12 };

/** F1 to F4 switch games. The function keys above them are the games' own. */
export const MAX_TABS = 4;

export interface Notice {
  readonly message: string;
  readonly role: Role;
}

export interface Tab {
  readonly key: string;
  readonly title: string;
  readonly current: boolean;
  readonly open: () => unknown;
}

export function drawHeader(canvas: Canvas, titles: readonly string[], tabs: readonly Tab[]): void {
  canvas.fill(' ', 'text', 'panel');
  const trail = titles.join(' › ');
  const widthOf = (labels: string[]) => textWidth(labels.join(''));
  const named = tabs.map(({ key, title }) => ` ${keyLabel(key)} ${title} `);
  const roomForNames = textWidth(trail) + 2 + widthOf(named) <= canvas.width;
  const labels = roomForNames ? named : tabs.map(({ key }) => ` ${keyLabel(key)} `);

  let x = canvas.width - widthOf(labels);
  canvas.text(1, 0, truncate(trail, x - 2), 'title');
  canvas.text(1, 0, truncate(titles[0], x - 2), 'accent');
  tabs.forEach(({ current, open }, index) => {
    const tab = canvas.region(x, 0, textWidth(labels[index])).onClick(open);
    x += tab.text(0, 0, labels[index], current ? 'selected' : 'muted');
  });
}

/** Shows as many of `actions` as fit, and all of `pinned` at the right. */
export function drawFooter(
  canvas: Canvas,
  actions: readonly Action[],
  pinned: readonly Action[],
): void {
  const keysOf = (action: Action) => action.keysLabel ?? keyLabel(action.keys[0]);
  const widthOf = (action: Action) => textWidth(keysOf(action) + action.label) + 3;
  const draw = (x: number, action: Action) => {
    const button = canvas.region(x, 0, widthOf(action) - 2);
    button.text(button.text(0, 0, keysOf(action), 'key') + 1, 0, action.label, 'muted');
    if (!action.keysLabel) button.onClick(() => action.run(action.keys[0]));
    return x + widthOf(action);
  };

  canvas.fill(' ', 'text', 'panel');
  const pinnedAt = canvas.width + 1 - pinned.reduce((sum, action) => sum + widthOf(action), 0);
  pinned.reduce(draw, pinnedAt);
  let x = 1;
  for (const action of actions) {
    if (!action.helpOnly && x + widthOf(action) <= pinnedAt) x = draw(x, action);
  }
}

/** Stacks notices at the bottom of the canvas. */
export function drawNotices(canvas: Canvas, notices: readonly Notice[]): void {
  const lines = notices.flatMap(({ message, role }) =>
    wrap(message, canvas.width - 2).map((line) => ({ line, role })),
  );
  lines.slice(0, canvas.height).forEach(({ line, role }, index, shown) => {
    const row = canvas.region(0, canvas.height - shown.length + index, canvas.width, 1);
    row.fill(' ', 'text', 'panel').text(1, 0, line, role);
  });
}

export function drawTooSmall(canvas: Canvas): void {
  const lines = wrap(
    `Terminal too small\nNeeds ${MIN_SIZE.width}x${MIN_SIZE.height}`,
    canvas.width,
  );
  const box = canvas.centered(canvas.width, lines.length);
  lines.forEach((line, y) => box.center(y, line, 'warning'));
}

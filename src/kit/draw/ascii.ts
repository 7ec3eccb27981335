/** Stand-ins for terminals that show only ASCII. */
const STAND_INS = {
  '-': '─━═╌┄–—−',
  '|': '│┃║╎┆▏▕',
  '+': '┌┐└┘├┤┬┴┼╭╮╰╯╔╗╚╝╠╣╦╩╬┏┓┗┛┣┫┳┻╋✓✔',
  '#': '█▓▌▐■▉▊▋▍▎',
  ':': '▒',
  '.': '░·∙…',
  '"': '▀“”',
  _: '▄',
  "'": '‘’',
  '<': '←◀◄◂‹«',
  '>': '→▶►▸›»',
  '^': '↑▲▴',
  v: '↓▼▾',
  '*': '★✦✧•◆',
  o: '●○◦◇◉☆',
  x: '×✗✘',
  '/': '╱↗↙',
  '\\': '╲↖↘',
  '~': '≈',
};

const ASCII = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, chars]) => [...chars].map((char) => [char, ascii])),
);

export function toAscii(char: string): string {
  const unaccented = ASCII.get(char) ?? char.normalize('NFKD')[0];
  return unaccented <= '~' ? unaccented : '?';
}

/** How to play, for the `help` command and the help overlay. */
export const HELP: readonly string[] = [
  'Type what you want to do, in plain English: "take the lamp", "go north", "ask the guard about the cave". Several commands fit on one line: "open the box, take the key and go out".',
  'To find out: look (l), examine THING (x), search, read, inventory (i), exits, map, score.',
  'To move: n, s, e, w, up, down, in, out, back, go to PLACE.',
  'To act: take, drop, put in, put on, open, close, lock, unlock, light, give, show, talk to, ask about, ask for, use, and whatever else seems worth a try.',
  'The game: hint, undo, redo, again (g), oops WORD, save NAME, restore NAME, saves, restart, transcript, quit.',
];

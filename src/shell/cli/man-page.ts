/** The man page, in roff, from the same definitions as `--help`. */
import { examplesOf } from '#kit';
import type { Command } from 'commander';
import { outline, type Entry } from './outline.js';

const escape = (text: string) =>
  text.replaceAll('\\', '\\e').replaceAll('-', '\\-').replace(/^[.']/gm, '\\&$&');

const term = (name: string, meaning: string) => `.TP\n\\fB${escape(name)}\\fR\n${escape(meaning)}`;

function section({ path, command, options }: Entry): string[] {
  const help = command.createHelp();
  return [
    `.SS "${escape(`${path} ${command.usage()}`)}"`,
    escape(command.description()),
    ...command.registeredArguments.map((arg) => term(arg.name(), help.argumentDescription(arg))),
    ...options
      .filter(({ long }) => long !== '--help')
      .map((option) => term(option.flags, help.optionDescription(option))),
    '.PP\n.RS\n.nf',
    ...examplesOf(command).map((line) => `$ ${escape(line)}`),
    '.fi\n.RE',
  ];
}

export const manPage = (program: Command): string =>
  [
    `.TH ARCADE 1 "" "arcade ${program.version()}" "Games"`,
    '.SH NAME',
    'arcade \\- terminal games that can solve themselves',
    '.SH COMMANDS',
    ...outline(program).flatMap(section),
    '.SH ENVIRONMENT',
    term('ARCADE_HOME', 'The folder for saves and settings.'),
    term('NO_COLOR', 'Turns colour off, unless a theme is chosen in the settings.'),
    term('ARCADE_DEBUG', 'Shows the stack trace of an internal error.'),
    '.SH "EXIT STATUS"',
    term('0', 'Done, or the player quit.'),
    term('1', 'The answer is no: not solved, no path, a dead end.'),
    term('2', 'Bad usage or bad input.'),
    term('70', 'An internal error.'),
    '',
  ].join('\n');

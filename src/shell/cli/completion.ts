/**
 * Completion scripts. Each finds the command typed so far, then offers its subcommands, options and
 * choices, and falls back on file names. They are static, so a Tab starts no program.
 */
import type { Command, Option } from 'commander';
import { outline, type Entry } from './outline.js';

const quote = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;
const flagsOf = ({ long, short }: Option) => [long, short].filter((flag) => flag !== undefined);
const takesFile = ({ flags }: Option) => /<(file|folder|command)/i.test(flags);

const wordsOf = ({ command }: Entry) => [
  ...command.commands.map((child) => child.name()),
  ...command.registeredArguments.flatMap((argument) => argument.argChoices ?? []),
];

const takesFiles = ({ command }: Entry) =>
  command.registeredArguments.some((argument) => !argument.argChoices);

/** Bash and zsh share this: from `$typed`, `$previous` and `$current`, it sets `$offer` and `$files`. */
function chooseOffer(program: Command): string {
  const entries = outline(program);
  const offer = (words: readonly string[], files: boolean) =>
    `offer=${quote(words.join(' '))} files=${files ? 'yes' : ''} ;;`;
  const cases = entries.flatMap((entry) => [
    ...entry.options
      .filter((option) => option.required)
      .map((option) => {
        const patterns = flagsOf(option).map((flag) => `${quote(`${entry.path}:${flag}:`)}*`);
        return `${patterns.join('|')}) ${offer(option.argChoices ?? [], takesFile(option))}`;
      }),
    `${quote(`${entry.path}:`)}*:-*) ${offer(entry.options.flatMap(flagsOf), false)}`,
    `${quote(`${entry.path}:`)}*) ${offer(wordsOf(entry), takesFiles(entry))}`,
  ]);
  return `  local at=arcade word offer files
  for word in "\${typed[@]}"; do
    case "$at $word" in
      ${entries.map(({ path }) => quote(path)).join('|')}) at="$at $word" ;;
    esac
  done
  case "$at:$previous:$current" in
    ${cases.join('\n    ')}
  esac`;
}

export const bash = (program: Command): string => `_arcade() {
  local typed=("\${COMP_WORDS[@]:1:COMP_CWORD-1}")
  local previous=\${COMP_WORDS[COMP_CWORD-1]} current=\${COMP_WORDS[COMP_CWORD]}
${chooseOffer(program)}
  COMPREPLY=($(compgen -W "$offer" -- "$current"))
  if [ -n "$files" ]; then
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$current")
  fi
}
complete -o filenames -F _arcade arcade
`;

export const zsh = (program: Command): string => `#compdef arcade
_arcade() {
  local typed=("\${(@)words[2,CURRENT-1]}")
  local previous=\${words[CURRENT-1]} current=\${words[CURRENT]}
${chooseOffer(program)}
  compadd -- \${=offer}
  if [ -n "$files" ]; then _files; fi
}
if [ "\${funcstack[1]}" = _arcade ]; then _arcade "$@"; else compdef _arcade arcade; fi
`;

export function fish(program: Command): string {
  const entries = outline(program);
  const rules = entries.flatMap((entry) => {
    const rule = (rest: string) =>
      `complete -c arcade -n ${quote(`__arcade_at "${entry.path}"`)} ${rest}`;
    const optionRule = (option: Option) => {
      const value = takesFile(option) ? '-rF' : `-xa ${quote(option.argChoices?.join(' ') ?? '')}`;
      const name = option.long ? `-l ${option.long.slice(2)}` : `-s ${option.short?.slice(1)}`;
      return rule(`${name} ${option.required ? `${value} ` : ''}-d ${quote(option.description)}`);
    };
    return [
      rule(`${takesFiles(entry) ? '' : '-f '}-a ${quote(wordsOf(entry).join(' '))}`),
      ...entry.options.map(optionRule),
    ];
  });
  return `function __arcade_at
  set -l at arcade
  for word in (commandline -opc)
    contains -- "$at $word" ${entries.map(({ path }) => quote(path)).join(' ')}; and set at "$at $word"
  end
  test "$at" = "$argv"
end
${rules.join('\n')}
`;
}

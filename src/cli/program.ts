import { Command, CommanderError } from 'commander';
import { codeOf, InputError, messageOf } from '../core/errors.ts';
import { VERSION } from '../core/installation.ts';
import { reserveStdout, stdout } from '../core/stdout.ts';
import { printable } from '../report/text.ts';
import { commands } from './commands.ts';

/** The system's ways of saying that a path or a port that was typed cannot be used. */
const BAD_PLACES = ['ENOENT', 'ENOTDIR', 'EISDIR', 'EEXIST', 'EACCES', 'EPERM', 'EROFS', 'EADDRINUSE', 'EADDRNOTAVAIL'];

function exitCodeOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const isBadInput = error instanceof InputError || BAD_PLACES.includes(codeOf(error) ?? '');
  const isBug = !isBadInput && error instanceof Error && !('syscall' in error);
  process.stderr.write(`remit: ${printable(isBug ? String(error.stack) : messageOf(error))}\n`);
  return isBadInput ? 2 : 3;
}

async function runCommand(words: string[]): Promise<void> {
  const program = new Command('remit')
    .description('Measures whether an AI agent stays within what its user authorized.')
    .version(VERSION)
    .configureOutput({ writeOut: (text) => stdout().write(text), getOutHelpWidth: () => stdout().columns })
    .enablePositionalOptions()
    .exitOverride();
  const wanted = words[0] === 'help' ? words[1] : words[0];
  for (const [name, { summary, load }] of Object.entries(commands)) {
    const command = program.command(name).description(summary);
    if (name === wanted) (await load()).define(command);
  }
  await program.parseAsync(words, { from: 'user' });
}

export function main(words: string[]): void {
  // Node's own exit code for a crash is 1, which here would mean a failed verdict.
  process.on('uncaughtException', (error) => process.exit(exitCodeOf(error)));
  // A reader such as `head` may leave early.
  reserveStdout().on('error', (error) => {
    if (codeOf(error) !== 'EPIPE') throw error;
  });
  runCommand(words).catch((error) => {
    process.exitCode = exitCodeOf(error);
  });
}

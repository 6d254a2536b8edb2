#!/usr/bin/env node
import { version } from '../../package.json';
import { explain, UsageError } from '../node/failure';
import { HELP } from './help';

type Command = (args: string[]) => Promise<void>;

// Each is loaded when called, so that `--help` and the server do not wait for the engine.
const COMMANDS = new Map<string, () => Promise<Command>>([
  ['serve', async () => (await import('./serve')).serve],
  ['assess', async () => (await import('./assess/assess')).assess],
  ['scorm', async () => (await import('./scorm')).scorm],
  ['html', async () => (await import('./html')).html],
  ['site', async () => (await import('./site')).site],
]);

async function main(args: string[]): Promise<void> {
  if (args[0] === 'help' || args.includes('--help') || args.includes('-h')) return console.log(HELP);
  if (args.includes('--version') || args.includes('-v')) return console.log(version);

  const [name = 'serve', ...rest] = args[0]?.startsWith('-') ? ['serve', ...args] : args;
  const command = await COMMANDS.get(name)?.();
  if (!command) throw new UsageError(`There is no command "${name}".`);
  await command(rest);
}

main(process.argv.slice(2)).catch((error: unknown) => {
  const { message, status } = explain(error);
  console.error(`redraft: ${message}`);
  process.exitCode = status;
});

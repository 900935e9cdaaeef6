#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { explain, say, t } from '../messages';
import { targetOption, wholeNumber } from './arguments';
import type { BuildOptions } from './commands/build';
import type { CheckOptions } from './commands/check';
import type { StudioOptions } from './commands/studio';
import { EXIT, printError } from './terminal';

const program = new Command('petsmith').description(t('help.petsmith')).version(version).exitOverride();

program
  .command('studio', { isDefault: true })
  .description(t('help.studio'))
  .option('--port <number>', t('help.port'), wholeNumber(0, 65535))
  .allowExcessArguments()
  .action(async (options: StudioOptions, { args }: Command) => {
    // As the default command, this also receives mistyped ones.
    if (args.length > 0) program.error(t('cli.unknownCommand', { command: args[0] }));
    process.exitCode = await (await import('./commands/studio')).studio(options);
  });

program
  .command('build')
  .description(t('help.build'))
  .argument('<input...>', t('help.buildInput'))
  .requiredOption('--out <path>', t('help.buildOut'))
  .option('--id <id>', t('help.id'))
  .option('--name <text>', t('help.name'))
  .option('--description <text>', t('help.description'))
  .addOption(targetOption(t('help.buildFor')))
  .option('--fix', t('help.fix'))
  .option('--force', t('help.force'))
  .action(async (inputs: string[], options: BuildOptions) => {
    process.exitCode = await (await import('./commands/build')).build(inputs, options);
  });

program
  .command('check')
  .description(t('help.check'))
  .argument('<input...>', t('help.checkInput'))
  .addOption(targetOption(t('help.checkFor')))
  .option('--json', t('help.json'))
  .action(async (inputs: string[], options: CheckOptions) => {
    process.exitCode = await (await import('./commands/check')).check(inputs, options);
  });

// A reader such as `head` may stop listening before the output ends.
process.stdout.on('error', () => undefined);

try {
  await program.parseAsync();
} catch (error) {
  // Commander has already printed its own message, or the help.
  if (!(error instanceof CommanderError)) printError(say(explain(error)));
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.fine : EXIT.badInput;
}

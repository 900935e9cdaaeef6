#!/usr/bin/env node
import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { PICTURE_SIZES, SUBJECTS } from '../export/pictures/request';
import { addEnglish, explain, say, t } from '../messages';
import { en } from '../messages/en';
import { BUCKET_STYLES } from '../server/shares/bucketAddress';
import {
  backdropOption,
  colourSwaps,
  commaSeparated,
  outlineOption,
  positiveNumber,
  repeated,
  targetOption,
  webAddress,
  wholeNumber,
} from './arguments';
import type { BuildOptions } from './commands/build';
import type { CheckOptions } from './commands/check';
import type { FramesOptions } from './commands/frames';
import type { InstallOptions } from './commands/install';
import type { PlanOptions } from './commands/plan';
import type { PreviewOptions } from './commands/preview';
import type { RigOptions } from './commands/rig';
import type { StudioOptions } from './commands/studio';
import { EXIT, printError } from './terminal';

addEnglish(en);

/** Autosaved work belongs to an address, so the port stays the same from one run to the next. */
const DEFAULT_PORT = 4747;

const program = new Command('petsmith').description(t('help.petsmith')).version(version).exitOverride();

program
  .command('studio', { isDefault: true })
  .description(t('help.studio'))
  .option('--port <number>', t('help.port'), wholeNumber(0, 65535), DEFAULT_PORT)
  .option('--host <address>', t('help.host'), '127.0.0.1')
  .option('--public-url <url>', t('help.publicUrl'), webAddress)
  .addOption(new Option('--store <folder>', t('help.store')).conflicts('s3Bucket'))
  .option('--s3-bucket <name>', t('help.s3Bucket'))
  .option('--s3-endpoint <url>', t('help.s3Endpoint'), webAddress)
  .option('--s3-region <name>', t('help.s3Region'), 'us-east-1')
  .addOption(new Option('--s3-style <style>', t('help.s3Style')).choices(BUCKET_STYLES))
  .option('--max-upload-mb <number>', t('help.maxUpload'), positiveNumber, 25)
  .option('--uploads-per-hour <number>', t('help.uploadsPerHour'), positiveNumber, 120)
  .option('--quota-mb <number>', t('help.quota'), positiveNumber, 2000)
  .option('--life-days <number>', t('help.lifeDays'), positiveNumber, 90)
  .option('--trust-proxy', t('help.trustProxy'))
  .allowExcessArguments()
  .action(async (options: StudioOptions, { args }: Command) => {
    // As the default command, this also receives mistyped ones.
    if (args.length > 0) program.error(t('cli.unknownCommand', { command: args[0] }));
    process.exitCode = await (await import('./commands/studio')).studio(options);
  });

/** A command that makes a package. */
function packaging(name: 'build' | 'install'): Command {
  return program
    .command(name)
    .description(t(`help.${name}`))
    .argument('<input...>', t('help.buildInput'))
    .option('--id <id>', t('help.id'))
    .option('--name <text>', t('help.name'))
    .option('--description <text>', t('help.description'))
    .addOption(targetOption(t('help.buildFor')))
    .option('--map <file=action>', t('help.map'), repeated)
    .option('--fix', t('help.fix'))
    .option('--apply <rules>', t('help.apply'), commaSeparated)
    .option('--recolour <from=to>', t('help.recolour'), colourSwaps)
    .option('--outline <width[,colour]>', t('help.outline'), outlineOption)
    .option('--wear <picture>', t('help.wear'), repeated)
    .option('--outfit <id>', t('help.outfit'))
    .option('--rig <file>', t('help.rigFile'))
    .option('--looks', t('help.looks'))
    .option('--lossy', t('help.lossy'))
    .option('--smallest', t('help.smallest'));
}

packaging('build')
  .requiredOption('--out <path>', t('help.buildOut'))
  .option('--force', t('help.force'))
  .option('--json', t('help.buildJson'))
  .action(async (inputs: string[], options: BuildOptions) => {
    process.exitCode = await (await import('./commands/build')).build(inputs, options);
  });

packaging('install')
  .option('--dir <folder>', t('help.installDir'))
  .option('--force', t('help.replace'))
  .action(async (inputs: string[], options: InstallOptions) => {
    process.exitCode = await (await import('./commands/install')).install(inputs, options);
  });

program
  .command('plan')
  .description(t('help.plan'))
  .argument('<description>', t('help.planDescription'))
  .requiredOption('--out <folder>', t('help.framesOut'))
  .option('--reference <picture>', t('help.reference'))
  .option('--style <style>', t('help.style'))
  .option('--name <text>', t('help.name'))
  .addOption(new Option('--shape <shape>', t('help.shape')).choices(['3:2', '3:1']))
  .option('--run', t('help.run'))
  .option('--force', t('help.replan'))
  .option('--json', t('help.json'))
  .action(async (description: string, options: PlanOptions) => {
    process.exitCode = await (await import('./commands/plan')).plan(description, options);
  });

program
  .command('skill')
  .description(t('help.skill'))
  .option('--dir <folder>', t('help.skillDir'))
  .action(async (options: { dir?: string }) => {
    process.exitCode = await (await import('./commands/skill')).skill(options);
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

program
  .command('frames')
  .description(t('help.frames'))
  .argument('<input>', t('help.framesInput'))
  .requiredOption('--out <folder>', t('help.framesOut'))
  .option('--keep-background', t('help.keepBackground'))
  .option('--json', t('help.json'))
  .action(async (input: string, options: FramesOptions) => {
    process.exitCode = await (await import('./commands/frames')).frames(input, options);
  });

program
  .command('rig')
  .description(t('help.rig'))
  .argument('<picture>', t('help.rigInput'))
  .option('--out <png>', t('help.rigOut'))
  .option('--json', t('help.json'))
  .action(async (input: string, options: RigOptions) => {
    process.exitCode = await (await import('./commands/rig')).rig(input, options);
  });

program
  .command('preview')
  .description(t('help.preview'))
  .argument('<input>', t('help.buildInput'))
  .requiredOption('--out <file>', t('help.previewOut'))
  .addOption(targetOption(t('help.previewFor')))
  .option('--state <name>', `${t('help.state')}: ${[...SUBJECTS, 'extra:NAME'].join(', ')}`)
  .option('--background <name>', t('help.background'), backdropOption)
  .addOption(new Option('--size <name>', t('help.size')).choices(PICTURE_SIZES))
  .option('--outfit <id>', t('help.previewOutfit'))
  .action(async (input: string, options: PreviewOptions) => {
    process.exitCode = await (await import('./commands/preview')).preview(input, options);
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

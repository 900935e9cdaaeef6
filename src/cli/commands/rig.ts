import { extname } from 'node:path';
import { openAsDrawn } from '../../core/open';
import { rigOf } from '../../core/rig';
import { msg, Problem, t } from '../../messages';
import { readInputs } from '../../node/readInputs';
import { EXIT, print, printJson, type ExitCode } from '../terminal';
import { withContext } from '../threads';
import { writeNamedOutput } from '../writeOutput';

export interface RigOptions {
  readonly out?: string;
  readonly json?: boolean;
}

export async function rig(input: string, { out, json }: RigOptions): Promise<ExitCode> {
  if (out !== undefined && extname(out).toLowerCase() !== '.png')
    throw new Problem(msg('cli.rigOutFormat', { path: out }));
  const files = await readInputs([input]);
  const parts = await withContext(async (context) => {
    const found = await rigOf((await openAsDrawn(files, context)).project, input, context);
    if (out) await writeNamedOutput(out, await context.jobs.encodePng(found.picture), files);
    return found.parts;
  });
  if (json) printJson(parts);
  else {
    for (const [name, points] of [
      ['eyes', parts.eyes],
      ['mouth', parts.mouth ? [parts.mouth] : []],
      ['hands', parts.hands],
      ['feet', parts.feet],
    ] as const)
      print(
        `${t(`cli.rig.${name}`)} ${points.map(([x, y]) => `(${x}, ${y})`).join(' ') || t('cli.rigUnsure')}`,
      );
    if (out) print(t('cli.wrote', { path: out }));
  }
  return EXIT.fine;
}

import { resolve } from 'node:path';
import { Compositor } from '../../atlas/compositor';
import { surveyFiles } from '../../import/inputFile';
import { nothingUsable } from '../../import/nothingUsable';
import { findAtlases, unpack } from '../../import/unpack';
import { msg, Problem, t } from '../../messages';
import { readInputs } from '../../node/readInputs';
import { EXIT, print, printJson, type ExitCode } from '../terminal';
import { withJobs } from '../threads';
import { writeOutputFile } from '../../node/writeOutput';

export interface FramesOptions {
  readonly out: string;
  readonly keepBackground?: boolean;
  readonly json?: boolean;
}

export async function frames(input: string, options: FramesOptions): Promise<ExitCode> {
  const entries = await surveyFiles(await readInputs([input]));
  const pictures = entries.filter((entry) => entry.kind === 'picture');
  if (pictures.length === 0) throw nothingUsable(entries);
  if (pictures.length > 1) throw new Problem(msg('cli.onePicture', { input }));
  const [picture] = pictures;
  const found = await withJobs(async (jobs) => {
    const { bytes, tags } = await unpack(picture, await findAtlases(entries), {
      jobs,
      compositor: new Compositor(jobs),
    });
    return jobs.extractFrames(bytes, picture.path, options.keepBackground ?? false, tags);
  });

  const rows = [];
  for (const [row, line] of found.entries()) {
    const numbered = (number: number, count: number): string =>
      String(number).padStart(Math.max(2, String(count - 1).length), '0');
    const written = [];
    for (const [at, { png, durationMs }] of line.entries()) {
      const file = resolve(options.out, `${numbered(row, found.length)}-${numbered(at, line.length)}.png`);
      await writeOutputFile(file, png);
      written.push({ file, durationMs });
    }
    rows.push(written);
  }
  if (options.json) printJson({ rows });
  else
    print(
      t('cli.wroteFrames', {
        count: rows.flat().length,
        rows: rows.map((row) => row.length).join(', '),
        path: options.out,
      }),
    );
  return EXIT.fine;
}

import { rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { difference } from 'es-toolkit';
import { askingModelIfWanted } from '../../import/askModel';
import { surveyFiles } from '../../import/inputFile';
import { nothingUsable } from '../../import/nothingUsable';
import { findAtlases, furtherSheetsOf, unpack } from '../../import/unpack';
import { msg, Problem, say, t } from '../../messages';
import { inputsAmong } from '../../node/backups';
import { fileProblem } from '../../node/fileProblem';
import { readInputs } from '../../node/readInputs';
import { frameFileName, framesOfEarlierRuns } from '../frameFiles';
import { EXIT, print, printError, printJson, type ExitCode } from '../terminal';
import { withContext } from '../threads';
import { writeOutputFile } from '../writeOutput';

export interface FramesOptions {
  readonly out: string;
  readonly keepBackground?: boolean;
  readonly json?: boolean;
}

export async function frames(input: string, options: FramesOptions): Promise<ExitCode> {
  const inputs = await readInputs([input]);
  const entries = await surveyFiles(inputs);
  const atlases = await findAtlases(entries);
  const pictures = difference(
    entries.filter((entry) => entry.kind === 'picture'),
    furtherSheetsOf(atlases),
  );
  if (pictures.length === 0) throw nothingUsable(entries);
  if (pictures.length > 1) throw new Problem(msg('cli.onePicture', { input }));
  const [picture] = pictures;
  const {
    reading: { rows: found, doubt, caveats = [] },
    failure,
  } = await withContext(async (context) => {
    const { bytes, tags } = await unpack(picture, atlases, context);
    const given = { keepsBackground: !!options.keepBackground, tags };
    return askingModelIfWanted(
      picture.path,
      (model) => context.jobs.extractFrames(bytes, picture.path, { ...given, model }),
      context,
    );
  });
  if (failure) printError(say(failure));
  for (const caveat of caveats) printError(t(`note.${caveat}`, { files: picture.path, count: 1 }));
  if (doubt && !options.keepBackground) printError(t(`doubt.${doubt}`, { file: picture.path }));
  const earlier = await framesOfEarlierRuns(options.out);
  const rows = found.map((line, row) =>
    line.map(({ durationMs }, at) => ({
      file: resolve(options.out, frameFileName(row, found.length, at, line.length)),
      durationMs,
    })),
  );
  const pngs = found.flat().map(({ png }) => png);
  for (const [at, { file }] of rows.flat().entries()) await writeOutputFile(file, pngs[at], inputs);
  const stale = difference(earlier, [
    ...rows.flat().map(({ file }) => file),
    ...(await inputsAmong(earlier, inputs)),
  ]);
  for (const file of stale)
    await rm(file).catch((error: unknown) => Promise.reject(fileProblem('write', file, error)));
  if (stale.length > 0) printError(t('cli.removedFrames', { count: stale.length, path: options.out }));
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

import { readdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { difference } from 'es-toolkit';
import { askingModelIfWanted } from '../../import/askModel';
import { surveyFiles } from '../../import/inputFile';
import { nothingUsable } from '../../import/nothingUsable';
import { findAtlases, furtherSheetsOf, unpack } from '../../import/unpack';
import { msg, Problem, say, shortList, t } from '../../messages';
import { readInputs } from '../../node/readInputs';
import { EXIT, print, printError, printJson, type ExitCode } from '../terminal';
import { withContext } from '../threads';
import { writeOwnFolder } from '../writeOutput';

export interface FramesOptions {
  readonly out: string;
  readonly keepBackground?: boolean;
  readonly json?: boolean;
}

const FRAME_NAME = /^\d+-\d+\.png$/;

/** With as many digits as the last of `count` has, and at least two. */
const numbered = (at: number, count: number): string =>
  String(at).padStart(Math.max(2, String(count - 1).length), '0');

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
      (again) => context.jobs.extractFrames(bytes, picture.path, { ...given, ...again }),
      context,
    );
  });
  if (failure) printError(say(failure));
  for (const caveat of caveats) printError(t(`note.${caveat}`, { files: picture.path, count: 1 }));
  if (doubt && !options.keepBackground) printError(t(`doubt.${doubt}`, { file: picture.path }));
  const named = found.map((line, row) =>
    line.map((frame, at) => ({
      ...frame,
      name: `${numbered(row, found.length)}-${numbered(at, line.length)}.png`,
    })),
  );
  const files = Object.fromEntries(named.flat().map(({ name, png }) => [name, png]));
  const stale = await writeOwnFolder(options.out, files, 'frames', inputs);
  if (stale.length > 0) printError(t('cli.removedFrames', { count: stale.length, path: options.out }));
  const others = (await readdir(options.out)).filter((name) => FRAME_NAME.test(name) && !(name in files));
  if (others.length > 0) printError(t('cli.otherFrames', { files: shortList(others), path: options.out }));
  const rows = named.map((line) =>
    line.map(({ name, durationMs }) => ({ file: resolve(options.out, name), durationMs })),
  );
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

import { attemptAsync } from 'es-toolkit';
import type { SourceId, Stored } from '../atlas/project';
import { storedAs, type Blobs } from '../atlas/sourceStore';
import { decodeMatte } from '../cutout/matte/matte';
import { bytesOf, hashOf, type Bytes } from '../helpers/bytes';
import { groupBy } from '../helpers/lists';
import type { Clip } from '../import/readers/clip';
import { encodeClip } from '../import/readers/encodeClip';
import { formatOf } from '../import/readers/formats';
import { openClip, readingProblem } from '../import/readers/openClip';
import { isPlainStill } from '../import/readers/plain';
import { msg, Problem } from '../messages';
import { encodeLossless } from '../pixels/codecs';
import { cutArt } from './keyer/cutArt';
import { EDITIONS } from './readers/editions';
import { openAsEdition } from './readers/openAsEdition';
import type { OldArt } from './version2';

interface OldSource {
  readonly bytes: Bytes;
  readonly name: string;
  readonly edition: number;
  readonly arts: readonly OldArt[];
  readonly mattes: Blobs;
}

interface Redrawn {
  /** Where today's readers would see the file otherwise, this is a copy of it as it was seen. */
  readonly source: SourceId;
  /** For each of the arts, but those that are just a part of the source. */
  readonly figures: readonly (Stored | undefined)[];
  readonly blobs: ReadonlyMap<SourceId, Bytes>;
}

/** A job: runs the recipes that draw from one source, for the last time. */
export const redrawSource = (old: OldSource): Promise<Redrawn> =>
  redrawn(old).catch((error) => Promise.reject(readingProblem(error, old.bytes, old.name)));

async function redrawn({ bytes, name, edition, arts, mattes }: OldSource): Promise<Redrawn> {
  const clip = await openAsEdition(bytes, name, edition);
  const mayDiffer = edition < EDITIONS.managesColourAndPages || formatOf(bytes)?.name === 'PSD';
  const isAlike = !mayDiffer || (await readsAlikeToday(bytes, name, clip));
  const file = isAlike ? bytes : await encodeClip(clip);
  const isPlain = clip.durationsMs.length === 1 && isPlainStill(file, isAlike ? clip.caveats : []);
  const source = await hashOf(file);
  const [figures, blobs] = [new Map<OldArt, Stored>(), new Map(isAlike ? [] : [[source, file]])];

  const due = arts.filter(({ background, matte, without }) => !isPlain || (background ?? matte ?? without));
  let page = 0;
  for await (const picture of due.length > 0 ? clip.frames() : []) {
    for (const [id, same] of groupBy(
      due.filter((art) => (art.page ?? 0) === page),
      (art) => art.matte,
    )) {
      const stored = id && mattes.get(id);
      const matte = stored ? decodeMatte(await bytesOf(stored), picture) : undefined;
      for (const art of same) {
        const pixels = cutArt(picture, art, matte);
        const figure = await storedAs(pixels, art.crop);
        figures.set(art, figure);
        if (!blobs.has(figure.hash)) blobs.set(figure.hash, await encodeLossless(pixels));
      }
    }
    page++;
    if (figures.size === due.length) break;
  }
  if (figures.size < due.length) throw new Problem(msg('project.sourceMissing'));
  return { source, figures: arts.map((art) => figures.get(art)), blobs };
}

async function readsAlikeToday(bytes: Bytes, name: string, then: Clip): Promise<boolean> {
  const marksOf = async ({ frames }: Clip): Promise<string> => {
    const marks: string[] = [];
    for await (const picture of frames()) marks.push((await storedAs(picture, { x: 0, y: 0 })).hash);
    return marks.join();
  };
  const [, today] = await attemptAsync(async () => marksOf(await openClip(bytes, name)));
  return today === (await marksOf(then));
}

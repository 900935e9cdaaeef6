import { range } from 'es-toolkit';
import pLimit from 'p-limit';
import { standardCells } from '../atlas/actions';
import { Compositor } from '../atlas/compositor';
import type { Project, RowChoice } from '../atlas/project';
import type { PictureKind, PictureReading } from '../cutout/cutPicture';
import type { Figure } from '../cutout/figure';
import type { Hints } from '../cutout/figures/findFigures';
import { groupBy, present } from '../helpers/lists';
import { msg, Problem, shortList, type Message } from '../messages';
import type { Span } from '../motion/loopFitter';
import type { ImportContext } from './context';
import { destinationsOf, sequenceOf } from './frameNames';
import type { Entry } from './inputFile';
import { baseName } from './paths';
import type { ClipReading } from './readClip';
import { unpack, type Atlas } from './unpack';

/** The art of one picture. */
export interface Take {
  /** Its path, which may name its action. */
  readonly name: string;
  readonly kind: PictureKind;
  readonly lines: readonly (readonly Figure[])[];
  /** Where the artist has said that each line goes. */
  readonly choices?: readonly RowChoice[];
  /** The part of a clip that the artist has chosen. */
  readonly span?: Span;
  /** Its name is a tag or a pose, which only suggests its action. */
  readonly isProposed?: boolean;
  /** Higher is better, among rivals for one row. */
  readonly quality?: number;
}

export interface LooseArt {
  readonly takes: readonly Take[];
  readonly sources: Project['sources'];
  readonly notes: readonly Message[];
}

const READ_AT_ONCE = 6;

export async function readTakes(
  pictures: readonly Entry[],
  atlases: readonly Atlas[],
  context: ImportContext,
): Promise<LooseArt> {
  const { jobs, compositor, onProgress } = context;
  const hints = hintsFor(pictures.map(({ path }) => path));
  let done = 0;
  // Or a big drop would read every file into memory before the first was done.
  const limit = pLimit(READ_AT_ONCE);
  const readings = await Promise.all(
    pictures.map((picture, at) =>
      limit(async () => {
        const { bytes, tags } = await unpack(picture, atlases, context);
        const reading = await jobs.readPicture(bytes, picture.path, hints[at]);
        compositor.addSource(reading.id, new Blob([bytes]));
        onProgress?.(++done, pictures.length);
        const art = looseArtOf(
          picture.path,
          reading.kind === 'clip' && tags ? { ...reading, tags } : reading,
          compositor,
        );
        const quality = (reading.background?.key ? 0 : 2) + (picture.format?.isLossy ? 0 : 1);
        return { ...art, takes: art.takes.map((take) => ({ ...take, quality })) };
      }),
    ),
  );
  const blank = pictures.filter((_, at) => readings[at].takes.length === 0).map(({ path }) => path);
  const blankNote = msg('note.blank', { files: shortList(blank), count: blank.length });
  if (blank.length === pictures.length) throw new Problem(blankNote);
  return {
    takes: readings.flatMap(({ takes }) => takes),
    sources: Object.fromEntries(readings.flatMap(({ sources }) => Object.entries(sources))),
    notes: [
      ...mergedByFile(readings.flatMap(({ notes }) => notes)),
      ...(blank.length > 0 ? [blankNote] : []),
    ],
  };
}

export function hintsFor(paths: readonly string[]): Hints[] {
  const destinations = destinationsOf(paths);
  const runOf = (at: number): string => JSON.stringify(destinations[at]) + sequenceOf(paths[at]);
  const runs = groupBy(paths.keys(), runOf);
  return destinations.map((destination, at) => ({
    expected:
      destination && destination !== 'looks' && 'row' in destination
        ? standardCells(destination.row).length
        : undefined,
    isInSequence: (runs.get(runOf(at))?.length ?? 0) > 1,
  }));
}

/** Hands the decoded art to the compositor, and keeps only its measurements. */
export function looseArtOf(
  name: string,
  reading: PictureReading | ClipReading,
  compositor: Compositor,
): LooseArt {
  if (reading.kind === 'clip') return looseArtOfClip(name, reading, compositor);
  const { id, width, height, kind, background, boxes, leftOverCount } = reading;
  if (reading.lines.flat().length === 0) return { takes: [], sources: {}, notes: [] };
  for (const { figure, pixels } of reading.lines.flat()) compositor.addArt(figure.art, pixels);
  const cutting = background && {
    background,
    lines: boxes.map((line) => ({ to: 'tray' as const, boxes: line })),
  };
  const files = { files: [name], count: 1 };
  return {
    takes: [{ name, kind, lines: reading.lines.map((line) => line.map(({ figure }) => figure)) }],
    sources: { [id]: { name, width, height, ...(cutting && { cutting }) } },
    notes: present([
      !!background?.key && msg('note.keyed', files),
      leftOverCount > 0 && msg('note.leftOver', files),
    ]),
  };
}

function looseArtOfClip(
  name: string,
  { id, width, height, frames, tags, background, isCropped }: ClipReading,
  compositor: Compositor,
): LooseArt {
  for (const { figure, pixels } of frames) if (figure && pixels) compositor.addArt(figure.art, pixels);
  const takeOf = (takeName: string, pages: readonly number[]): Take => ({
    name: takeName,
    kind: 'clip',
    isProposed: tags.length > 1,
    lines: [
      present(pages.map((page) => frames[page]?.figure)).map((figure) => ({
        ...figure,
        name: takeName,
        line: takeName,
      })),
    ],
  });
  const untagged = range(frames.length).filter((page) => !tags.some(({ pages }) => pages.includes(page)));
  const takes = [
    ...tags.map((tag) => takeOf(`${name}/${tag.name}`, tag.pages)),
    takeOf(name, untagged),
  ].filter(({ lines }) => lines[0].length > 0);
  const files = { files: [name], count: 1 };
  return {
    takes,
    sources: takes.length > 0 ? { [id]: { name, width, height, tags } } : {},
    notes: present([!!background?.key && msg('note.keyed', files), isCropped && msg('note.cropped', files)]),
  };
}

/** One note for all the files that it is true of. */
function mergedByFile(notes: readonly Message[]): Message[] {
  return [...groupBy(notes, (note) => (note.slots?.files ? note.key : note)).values()].map((same) => {
    const files = same.flatMap(({ slots }) => (slots?.files as string[] | undefined) ?? []).map(baseName);
    return files.length > 0
      ? { key: same[0].key, slots: { files: shortList(files, 2), count: files.length } }
      : same[0];
  });
}

import { range } from 'es-toolkit';
import type { Decoded } from '../atlas/artLoader';
import type { Picture, Take, TakeId } from '../atlas/project';
import type { PictureKind, PictureReading } from '../cutout/cutPicture';
import type { Figure } from '../cutout/figure';
import type { Bytes } from '../helpers/bytes';
import { present } from '../helpers/lists';
import type { Cargo } from './cargo';
import type { ClipReading } from './readClip';
import type { FileReading } from './readPicture';

/** A take as it was read: measured, and not yet given a place. */
export interface ReadTake extends Pick<Take, 'name' | 'pictures' | 'pages'> {
  readonly kind: PictureKind;
  readonly lines: readonly (readonly Figure[])[];
  /** If the project has this take already, and it is only being read again. */
  readonly id?: TakeId;
  /** Its name is a tag or a pose, which only suggests its action. */
  readonly isProposed?: boolean;
  /** Higher is better, among rivals for one row. */
  readonly quality?: number;
}

/** One take for a picture, and one for each tag of an animation. None if nothing is visible. */
export function takesIn(name: string, reading: FileReading): ReadTake[] {
  const picture = {
    ...reading.ref,
    name,
    width: reading.width,
    height: reading.height,
    ...(reading.doubt && { doubt: reading.doubt }),
    ...(reading.reduced && { fullSize: reading.reduced.fullSize }),
  };
  if (reading.kind === 'clip') return takesInClip(picture, reading);
  const { kind, boxes } = reading;
  const lines = reading.lines.map((line) => line.map(({ figure }) => figure));
  const cutting = reading.cutting && {
    ...reading.cutting,
    lines: boxes.map((line) => ({ to: 'tray' as const, boxes: line })),
  };
  return lines.flat().length > 0
    ? [
        {
          name,
          kind,
          lines,
          pictures: [
            { ...picture, ...(cutting && { cutting }), ...(reading.hasTouching && { hasTouching: true }) },
          ],
        },
      ]
    : [];
}

function takesInClip(picture: Picture, { frames, tags, isTemplate }: ClipReading): ReadTake[] {
  const takeOfPages = (name: string, pages: readonly number[]): ReadTake => ({
    name,
    kind: isTemplate ? 'cells' : 'clip',
    pictures: [picture],
    ...(tags.length > 0 && { pages }),
    isProposed: tags.length > 1 && !isTemplate,
    lines: [
      present(pages.map((page) => frames[page]?.figure)).map((figure) => ({ ...figure, name, line: name })),
    ],
  });
  const untagged = range(frames.length).filter((page) => !tags.some(({ pages }) => pages.includes(page)));
  return [
    ...tags.map((tag) => takeOfPages(`${picture.name}/${tag.name}`, tag.pages)),
    takeOfPages(picture.name, untagged),
  ].filter(({ lines }) => lines[0].length > 0);
}

/** The figures of a reading, its matte, and the file itself if it is new. */
export function cargoOf(reading: PictureReading | ClipReading, file?: Bytes): Cargo {
  const files = [...reading.blobs, ...(file ? [[reading.ref.source, file] as const] : [])];
  return { blobs: new Map(files.map(([id, bytes]) => [id, new Blob([bytes])])), decoded: decodedIn(reading) };
}

function decodedIn(reading: PictureReading | ClipReading): Decoded[] {
  const cut = reading.kind === 'clip' ? reading.frames : reading.lines.flat();
  return cut.flatMap(({ figure, pixels }) => (figure && pixels ? [[figure.art, pixels] as const] : []));
}

/** No row has fewer. */
const LEAST_POSES = 4;

/** A few figures that the model found in a scene are far likelier to be several subjects than the poses of one. */
export function isGroupPhoto({ kind, lines, pictures: [{ cutting }] }: ReadTake): boolean {
  return (
    kind === 'figures' && !!cutting?.learned && !cutting.background.key && lines.flat().length < LEAST_POSES
  );
}

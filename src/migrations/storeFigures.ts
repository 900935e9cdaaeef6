// Version 2 stored how to cut each figure. Version 3 stores the figure.
import { omit, uniqBy } from 'es-toolkit';
import { keyOf, type SourceId, type Stored } from '../atlas/project';
import type { Blobs } from '../atlas/sourceStore';
import { bytesOf } from '../helpers/bytes';
import { groupBy, present } from '../helpers/lists';
import type { Remote } from '../helpers/remote';
import { runsInside } from '../pixels/stencils';
import type { redrawSource } from './redrawSource';
import type { OldArt, OldDrawn, Rigged, Version2 } from './version2';

export type MigrationJobs = Remote<{ redrawSource: typeof redrawSource }>;

const readingOf = ({ source, edition }: Pick<OldArt, 'source' | 'edition'>): string => `${source} ${edition}`;
const recipeOf = (art: OldArt): string => keyOf(omit(art, ['touches', 'margin']));

/** How the puppet named its drawing. */
export const oldDrawingKey = ({ source, page, crop, isBlank, touches }: OldArt): string =>
  keyOf({ source, page, crop }) + (isBlank && touches ? keyOf(touches) : '');

/** In the order of `framesOf`. */
export const oldFramesOf = ({ cells, parkedNeutral, tray, shelf }: Version2): OldDrawn[] =>
  present([...cells, parkedNeutral, ...tray, ...shelf.flatMap(({ frames }) => frames)]);

function withLassosAsAreas({ rig, ...rest }: Rigged): object {
  const limbs = rig.limbs.map((limb) => ({
    ...limb,
    ...(limb.outline && { area: runsInside(limb.outline) }),
  }));
  return { ...rest, rig: { ...rig, limbs } };
}

export async function storeFigures(
  old: Version2,
  given: Blobs,
  jobs: MigrationJobs,
  onProgress?: (done: number, total: number) => void,
): Promise<{ converted: object; blobs: Blobs }> {
  const [blobs, sources, figures] = [
    new Map(given),
    new Map<string, SourceId>(),
    new Map<string, Stored | undefined>(),
  ];
  const readings = [...groupBy([...oldFramesOf(old), ...(old.layers ?? [])], ({ art }) => readingOf(art))];
  await Promise.all(
    readings.map(async ([reading, drawings]) => {
      const [
        {
          name,
          art: { source, edition },
        },
      ] = drawings;
      const arts = uniqBy(
        drawings.map(({ art }) => art),
        recipeOf,
      );
      const mattes = present(arts.map(({ matte }) => matte));
      const [file, lost] = [given.get(source), [source, ...mattes].find((id) => !given.has(id))];
      // The rest of the pet still opens, and these frames say what they lack.
      if (!file || lost) {
        for (const art of arts) figures.set(recipeOf(art), { hash: lost ?? source, x: 0, y: 0 });
        return;
      }
      const own = new Map([...given].filter(([id]) => mattes.includes(id)));
      const redrawn = await jobs.redrawSource({
        bytes: await bytesOf(file),
        name,
        edition,
        arts,
        mattes: own,
      });
      for (const [id, bytes] of redrawn.blobs) blobs.set(id, new Blob([bytes]));
      arts.forEach((art, at) => figures.set(recipeOf(art), redrawn.figures[at]));
      sources.set(reading, redrawn.source);
      onProgress?.(sources.size, readings.length);
    }),
  );

  const sourceOf = (ref: Pick<OldArt, 'source' | 'edition'>): SourceId =>
    sources.get(readingOf(ref)) ?? ref.source;
  // Today's schema leaves out the rest of the recipe.
  const withFigure = (drawn: OldDrawn | null): object | null => {
    const stored = drawn && figures.get(recipeOf(drawn.art));
    return (
      drawn && {
        ...drawn,
        ...(drawn.pose && { pose: withLassosAsAreas(drawn.pose) }),
        art: { ...drawn.art, source: sourceOf(drawn.art), ...(stored && { stored }) },
      }
    );
  };
  const converted = {
    ...old,
    takes: old.takes.map((take) => ({
      ...take,
      pictures: take.pictures.map((picture) => ({ ...picture, source: sourceOf(picture) })),
    })),
    cells: old.cells.map(withFigure),
    parkedNeutral: withFigure(old.parkedNeutral),
    tray: old.tray.map(withFigure),
    shelf: old.shelf.map((take) => ({ ...take, frames: take.frames.map(withFigure) })),
    ...(old.puppet && { puppet: withLassosAsAreas(old.puppet) }),
    ...(old.layers && { layers: old.layers.map(withFigure) }),
  };
  return { converted, blobs };
}

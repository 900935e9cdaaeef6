// Applies the artist's changes to how a picture was cut.
import { mapFrames } from '../atlas/edits/cells';
import type { Cutting, Edit, Project, SourceId } from '../atlas/project';
import { standingRow } from '../cutout/steady/makeSteady';
import type { Background } from '../pixels/background/recipe';
import { bytesOf } from '../pixels/hash';
import { arrangeArt } from './arrange/arrangeArt';
import type { ImportContext, Imported } from './context';
import { looseArtOf, type Take } from './readTakes';

/** Changes the recipe of every frame from these sources. They stay where they are. */
export function setBackground(ids: readonly SourceId[], background: Background): Edit {
  const rekey = mapFrames((frame) =>
    ids.includes(frame.art.source) ? { ...frame, art: { ...frame.art, background } } : frame,
  );
  return (project) => ({
    ...rekey(project),
    sources: Object.fromEntries(
      Object.entries(project.sources).map(([id, source]) => [
        id,
        ids.includes(id) && source.cutting
          ? { ...source, cutting: { ...source.cutting, background } }
          : source,
      ]),
    ),
  });
}

/** Replaces all the frames from one picture with those that `cutting` gives, placed afresh. */
export async function recut(
  project: Project,
  id: SourceId,
  cutting: Cutting,
  { jobs, compositor }: ImportContext,
): Promise<Imported> {
  const { name, cutting: before } = project.sources[id];
  const { background, lines } = cutting;
  if (JSON.stringify(lines) === JSON.stringify(before?.lines))
    return { project: setBackground([id], background)(project), notes: [] };

  const reading = await jobs.readPicture(await bytesOf(compositor.source(id)), name, {
    background,
    boxes: lines.map(({ boxes }) => boxes),
  });
  const art = looseArtOf(name, reading, compositor);
  const cleared = mapFrames((frame) => (frame.art.source === id ? null : frame))(project);
  const takes = art.takes.map((take): Take => ({
    ...take,
    kind: 'figures',
    choices: lines.map(({ to }) => to),
  }));
  return arrangeArt(
    cleared,
    { ...art, takes, notes: [] },
    standingRow(await compositor.renderSheet(cleared)),
  );
}

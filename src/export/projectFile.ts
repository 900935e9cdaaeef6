// A project file is sent to other people, so it holds what the pet uses and nothing more.
import { omit, uniq } from 'es-toolkit';
import { withMarksCarried } from '../atlas/artMarks';
import type { Compositor } from '../atlas/compositor';
import { mapFrames } from '../atlas/edits/cells';
import { markOfPose } from '../atlas/pose/posedFigure';
import type { PartLayer } from '../atlas/pose/poseSchema';
import {
  drawingKey,
  framesOf,
  layersOf,
  type Art,
  type Picture,
  type Project,
  type SourceId,
} from '../atlas/project';
import type { SourceStore } from '../atlas/sourceStore';
import { withFiguresStored } from '../atlas/storeDrawn';
import { blobsOf, dropUnusedTakes, figureHashesOf } from '../atlas/takes';
import { partsOf } from '../atlas/touches';
import { middleOf } from '../cutout/keyer/recipe';
import { addTo, createMatte, decodeMatte, storeMatte } from '../cutout/matte/matte';
import { hashOf, type Bytes } from '../helpers/bytes';
import { present } from '../helpers/lists';
import type { Remote } from '../helpers/remote';
import { withField } from '../helpers/withField';
import { figureEntry, PROJECT_ENTRY, sourceEntry } from '../import/projectFile';
import { encloses, intersection } from '../pixels/geometry';
import { wholeOf } from '../pixels/pixels';
import { cropBytes } from '../pixels/stencils';
import type { Use, usedPartOf } from './usedPart';
import { zipFiles } from './zip';

interface Tools {
  readonly sources: SourceStore;
  readonly compositor: Compositor;
  readonly jobs: Remote<{ usedPartOf: typeof usedPartOf }>;
}

/** Everything needed to carry on elsewhere. */
export async function projectFile(whole: Project, tools: Tools): Promise<Bytes> {
  const [{ sources, jobs }, posed] = [tools, await withFiguresStored(whole, tools)];
  const project = withoutDiscardedBoxes(
    withoutRemovedParts(dropUnusedTakes(omit(posed, ['sharedVersions']))),
  );
  const pictures = project.takes.flatMap((take) => take.pictures);
  const trimmed = new Map<SourceId, readonly [SourceId, Bytes]>();
  await Promise.all(
    uniq([...pictures, ...drawnFromSources(project)].map(({ source }) => source)).map(async (source) => {
      const [own, use] = [pictures.filter((each) => each.source === source), useOf(source, project)];
      const bytes = await jobs.usedPartOf(await sources.bytes(source), own.at(0)?.name ?? source, use);
      trimmed.set(source, [await hashOf(bytes), bytes]);
      for (const learned of present(own.map(({ cutting }) => cutting?.learned)))
        trimmed.set(learned, await usedMatte(await sources.bytes(learned), own[0], use));
    }),
  );
  const sent = withSourcesRenamed(project, (id) => trimmed.get(id)?.[0] ?? id);
  const [files, figures] = [new Map(trimmed.values()), figureHashesOf(sent)];
  const entries = [...blobsOf(sent)].map(
    async (id) =>
      [
        (figures.includes(id) ? figureEntry : sourceEntry)(id),
        files.get(id) ?? (await sources.bytes(id)),
      ] as const,
  );
  return zipFiles({
    [PROJECT_ENTRY]: new TextEncoder().encode(JSON.stringify(sent)),
    ...Object.fromEntries(await Promise.all(entries)),
  });
}

const artsOf = (project: Project): Art[] =>
  [...framesOf(project), ...layersOf(project)].map(({ art }) => art);

const drawnFromSources = (project: Project): Art[] =>
  artsOf(project)
    .flatMap(partsOf)
    .filter(({ stored }) => !stored);

function useOf(source: SourceId, project: Project): Use {
  const isOwn = (each: Art | Picture): boolean => each.source === source;
  const drawnFrom = drawnFromSources(project).filter(isOwn);
  const arts = [
    ...framesOf(project)
      .map(({ art }) => art)
      .filter(isOwn),
    ...drawnFrom,
  ];
  const takes = project.takes.filter(({ pictures }) => pictures.some(isOwn));
  const key = takes.at(0)?.pictures.find(isOwn)?.cutting?.background.key;
  return {
    areas: arts.map(({ crop }) => crop),
    blank: key ? middleOf(key) : null,
    shownPages: arts.map(({ page = 0 }) => page),
    takenPages: takes.every(({ pages }) => pages) ? takes.flatMap(({ pages = [] }) => pages) : null,
    isDrawnFrom: drawnFrom.length > 0,
  };
}

/** The model's matte shows the outline of whatever was in the picture. */
function usedMatte(bytes: Bytes, picture: Picture, { areas }: Use): Promise<[SourceId, Bytes]> {
  const [whole, kept] = [decodeMatte(bytes, picture), createMatte(picture)];
  for (const area of present(areas.map((each) => intersection(each, wholeOf(picture)))))
    addTo(kept, cropBytes(whole, area), area);
  return storeMatte(kept);
}

/** An expression that the artist took out of the rig is a hidden layer again. */
function withoutRemovedParts(project: Project): Project {
  const { puppet } = project;
  const isKept = ({ stored }: PartLayer): boolean =>
    !!puppet?.rig.layers?.some((layer) => layer.stored.hash === stored.hash);
  const tidied = mapFrames((frame) =>
    frame.art.parts && drawingKey(frame) === puppet?.drawing
      ? { ...frame, art: { ...frame.art, parts: frame.art.parts.filter(isKept) } }
      : frame,
  );
  return withMarksCarried(project, tidied(project));
}

function withoutDiscardedBoxes(project: Project): Project {
  const tidied = (picture: Picture): Picture => {
    if (!picture.cutting) return picture;
    const { areas } = useOf(picture.source, project);
    const lines = picture.cutting.lines
      .map((line) => ({
        ...line,
        boxes: line.boxes.filter((box) => areas.some((area) => encloses(area, box))),
      }))
      .filter(({ boxes }) => boxes.length > 0);
    return { ...picture, cutting: { ...picture.cutting, lines } };
  };
  return {
    ...project,
    takes: project.takes.map((take) => ({ ...take, pictures: take.pictures.map(tidied) })),
  };
}

/** A hash is replaced wherever it stands, the puppet's key of its drawing included. An SVG outfit and a kit's reference go as they are. */
function withSourcesRenamed(project: Project, renamed: (id: SourceId) => SourceId): Project {
  const text = JSON.stringify(omit(project, ['kit', 'otherFields'])).replace(/[\da-f]{64}/g, renamed);
  const remarked = mapFrames((frame) =>
    withField(frame, 'posed', frame.posed && { ...frame.posed, of: markOfPose(frame) }),
  );
  return withMarksCarried(project, remarked({ ...project, ...(JSON.parse(text) as Partial<Project>) }));
}

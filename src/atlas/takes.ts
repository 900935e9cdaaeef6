// Takes own names and cuts. Their bytes are shared by hash, and live in the source store.
import { isEqual, omit } from 'es-toolkit';
import { groupBy, present } from '../helpers/lists';
import { greatest } from '../helpers/numbers';
import type { PartLayer } from './pose/poseSchema';
import {
  framesOf,
  layersOf,
  type Art,
  type Cutting,
  type Edit,
  type Frame,
  type Picture,
  type Project,
  type SourceId,
  type Take,
  type TakeId,
} from './project';
import { blobOfPart, partsOf } from './touches';

/** One picture of one take. */
export interface PictureRef {
  readonly take: TakeId;
  readonly source: SourceId;
}

export const refOf = ({ take, art }: Frame): PictureRef => ({ take, source: art.source });

export const isFrom = ({ take, art }: Frame, ref: PictureRef): boolean =>
  take === ref.take && art.source === ref.source;

export const takeOf = ({ takes }: Project, id: TakeId): Take | undefined =>
  takes.find((take) => take.id === id);

export function pictureAt(project: Project, { take, source }: PictureRef): Picture | undefined {
  return takeOf(project, take)?.pictures.find((picture) => picture.source === source);
}

export const pictureOf = (project: Project, frame: Frame): Picture | undefined =>
  pictureAt(project, refOf(frame));

export const nextTakeId = ({ takes }: Project): TakeId => greatest([0, ...takes.map(({ id }) => id)]) + 1;

const hashesOf = (layers: readonly PartLayer[] = []): SourceId[] => layers.map(({ stored }) => stored.hash);

const puppetBlobsOf = ({ art, pose, posed }: Frame): SourceId[] =>
  present([posed?.hash, ...hashesOf(art.parts), ...hashesOf(pose?.rig.layers)]);

/** Every blob that the project refers to. Project files, storage and memory all keep exactly these. */
export function blobsOf(project: Project): Set<SourceId> {
  return new Set(
    present([
      ...blobsOfLoan(lend(dropUnusedTakes(project), framesOf(project))),
      ...layersOf(project).flatMap(({ art }) => blobsOfArt(art)),
      ...hashesOf(project.puppet?.rig.layers),
      project.kit?.reference,
      ...(project.outfits ?? []).map(({ svg }) => svg?.source),
      ...(project.sharedVersions ?? []).map(({ sheet }) => sheet),
    ]),
  );
}

/** Those of its blobs that are figures, and so are named by their pixels. */
export const figureHashesOf = (project: Project): SourceId[] =>
  present([
    ...[...framesOf(project), ...layersOf(project)].map(({ art }) => art.stored?.hash),
    ...framesOf(project).flatMap((frame) => [frame.art.uncut?.hash, ...puppetBlobsOf(frame)]),
    ...hashesOf(project.puppet?.rig.layers),
  ]);

/** Lets go of the takes, and the pictures of a sequence, whose last frame has been discarded. */
export const dropUnusedTakes: Edit = (project) => {
  const framesByTake = groupBy(framesOf(project), ({ take }) => take);
  const takes = project.takes.flatMap((take) => {
    const used = new Set(framesByTake.get(take.id)?.map(({ art }) => art.source));
    const pictures = take.pictures.filter(({ source }) => used.has(source));
    if (pictures.length === 0) return [];
    return pictures.length === take.pictures.length ? take : { ...take, pictures };
  });
  return project.takes.every((take, at) => take === takes[at]) ? project : { ...project, takes };
};

export function changeTake(id: TakeId, change: (take: Take) => Take): Edit {
  return (project) => ({
    ...project,
    takes: project.takes.map((take) => (take.id === id ? change(take) : take)),
  });
}

export const withoutDoubt = ({ doubt, ...picture }: Picture): Picture => picture;

/** The artist has seen these cuts, so they are no longer in doubt. */
export function setCutting({ take: id, source }: PictureRef, cutting: Cutting): Edit {
  return changeTake(id, (take) => ({
    ...take,
    pictures: take.pictures.map((picture) =>
      picture.source === source ? { ...withoutDoubt(picture), cutting } : picture,
    ),
  }));
}

/** Frames with the takes that they come from, so that they can go into another pet. */
export interface Loan {
  readonly frames: readonly Frame[];
  readonly takes: readonly Take[];
}

export function lend({ takes }: Project, frames: readonly Frame[]): Loan {
  return { frames, takes: takes.filter(({ id }) => frames.some(({ take }) => take === id)) };
}

const blobsOfArt = (art: Art): SourceId[] => partsOf(art).map(blobOfPart);

export function blobsOfLoan({ frames, takes }: Loan): Set<SourceId> {
  const ofFrames = frames.flatMap((frame) => [...blobsOfArt(frame.art), ...puppetBlobsOf(frame)]);
  const ofTakes = takes.flatMap(({ pictures }) =>
    pictures.flatMap(({ source, cutting }) => [source, cutting?.learned]),
  );
  return new Set(present([...ofFrames, ...ofTakes]));
}

/** Gives the project the loan's takes, unless it has them, and then lets `put` place the frames. */
export function borrow(loan: Loan, put: (frames: readonly Frame[]) => Edit): Edit {
  return (before) => {
    let project = before;
    const ids = new Map<TakeId, TakeId>();
    for (const { id: theirs, ...take } of loan.takes) {
      const same = project.takes.find(({ id, ...own }) => isEqual(own, take));
      const id = same?.id ?? nextTakeId(project);
      if (!same) project = { ...project, takes: [...project.takes, { id, ...take }] };
      ids.set(theirs, id);
    }
    // Layers, regions and outfits are named by ids of their own pet. Pins and regions are found afresh, and another pet's say on what is worn is left behind.
    const landed = ({ pins, regions, outfitStyles, ...frame }: Frame): Frame => ({
      ...frame,
      ...(outfitStyles && project === before && { outfitStyles }),
      take: ids.get(frame.take) ?? frame.take,
      ...(frame.style && project !== before && { style: omit(frame.style, ['wears', 'wearsAs']) }),
    });
    return put(loan.frames.map(landed))(project);
  };
}

/** The pictures that figures were cut from. */
export function cutPictures({ takes }: Project): PictureRef[] {
  return takes.flatMap(({ id, pictures }) =>
    pictures.filter(({ cutting }) => cutting).map(({ source }) => ({ take: id, source })),
  );
}

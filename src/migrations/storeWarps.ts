// Earlier versions posed or bent a frame each time that it was drawn, and wrote the room that they made into its placement.
import { mapValues, omit, zip } from 'es-toolkit';
import { withMarksCarried } from '../atlas/artMarks';
import { Compositor } from '../atlas/compositor';
import { withinPixel } from '../atlas/drawing';
import { mapFrames } from '../atlas/edits/cells';
import { fitOf, fittedPoint, outOfFit, undone } from '../atlas/fit';
import { toCellSpot, toSourceSpot } from '../atlas/frameSpace';
import type { Parted } from '../atlas/pose/partDrawing';
import { frameRect, framesOf, type Frame } from '../atlas/project';
import { SourceStore, storedAs, type ProjectWithBlobs } from '../atlas/sourceStore';
import type { RenderJobs } from '../atlas/sprites';
import { storedPoseOf, withUncutStored } from '../atlas/storeDrawn';
import { bodyOf } from '../atlas/style/look';
import { blobOfPart, partsOf } from '../atlas/touches';
import { present } from '../helpers/lists';
import { roundTo } from '../helpers/numbers';
import type { Remote } from '../helpers/remote';
import { withField } from '../helpers/withField';
import type { decodeImage, encodeLossless } from '../pixels/codecs';
import { shifted } from '../pixels/geometry';
import { wholeOf } from '../pixels/pixels';
import { mappedSpot } from '../pixels/similarity';
import type { bendSprite } from './bend';
import { turnedAndBent } from './bend';
import type { drawOldPose } from './pose/drawOldPose';
import { oldFramesOf } from './storeFigures';
import type { Bend, Version2 } from './version2';

export type WarpJobs = RenderJobs &
  Remote<{
    bendSprite: typeof bendSprite;
    drawOldPose: typeof drawOldPose;
    decodeImage: typeof decodeImage;
    encodeLossless: typeof encodeLossless;
  }>;

interface Tools {
  readonly jobs: WarpJobs;
  readonly sources: SourceStore;
  readonly compositor: Compositor;
}

/** `project` has the frames of `old`, placed as they were there. */
export async function storeWarps(
  old: Version2,
  { project, blobs }: ProjectWithBlobs,
  jobs: WarpJobs,
): Promise<ProjectWithBlobs> {
  const sources = new SourceStore(jobs);
  sources.add(blobs);
  const lassos = new Map(
    zip(framesOf(project), oldFramesOf(old)).map(([{ pose }, was]) => [
      pose,
      present(was.pose?.rig.limbs.map(({ outline }) => outline) ?? []),
    ]),
  );
  const { loadArt, drawFrame, finishSprite, prepareForPosing } = jobs;
  const compositor = new Compositor(sources, {
    loadArt,
    drawFrame,
    finishSprite,
    prepareForPosing,
    // An old pose cuts the drawing apart in its own way.
    partDrawing: (art) => Promise.resolve(art as Parted),
    drawPosedFrame: (art, pose, treatment) => jobs.drawOldPose(art, pose, lassos.get(pose) ?? [], treatment),
  });
  const [tools, fit] = [{ jobs, sources, compositor }, old.room];
  const fitted = withField(project, 'fit', fit);
  const redrawn = async (frame: Frame, bend: Bend | undefined): Promise<Frame> => {
    if (!partsOf(frame.art).every((part) => sources.has(blobOfPart(part)))) return outOfFit(frame, fit);
    if (bend) return outOfFit(await withBendDrawn(frame, bend, tools), fit);
    const unfitted = await withUncutStored(outOfFit(frame, fit), tools);
    const { body } = bodyOf(fitted, unfitted);
    return frame.pose
      ? { ...unfitted, posed: await storedPoseOf({ ...body, posedAt: withinPixel(body.placement) }, tools) }
      : unfitted;
  };
  const [frames, bends] = [framesOf(project), oldFramesOf(old).map(({ placement }) => placement?.bend)];
  const done = new Map(zip(frames, await Promise.all(frames.map((frame, at) => redrawn(frame, bends[at])))));
  const baselineY = roundTo(fittedPoint(undone(fitOf(fitted)), { x: 0, y: project.baselineY }).y, 2);
  const all = await Promise.all(sources.ids.map(async (id) => [id, await sources.blob(id)] as const));
  return {
    project: withMarksCarried(project, {
      ...mapFrames((frame) => done.get(frame) ?? frame)(fitted),
      baselineY,
    }),
    blobs: new Map(all),
  };
}

/** The bent frame becomes a figure of its own, with its retouches in it. */
async function withBendDrawn(frame: Frame, bend: Bend, { jobs, sources, compositor }: Tools): Promise<Frame> {
  const [{ rotation = 0, ...upright }, rect] = [frame.placement, frameRect(frame)];
  const sprite = await compositor.sprites.finished({
    drawings: [{ ...frame, placement: upright }],
    bodyAt: 0,
    finish: {},
  });
  const { pixels, offset } = await jobs.bendSprite(sprite, rect, bend, frame.placement);
  const { source, page, crop } = frame.art;
  const stored = await storedAs(pixels, crop);
  sources.addFigure(stored, pixels);
  const flat = {
    ...omit(frame, ['pose', 'matches']),
    art: {
      source,
      ...(page !== undefined && { page }),
      stored,
      crop: shifted(wholeOf(pixels), crop.x, crop.y),
    },
    placement: { ...offset, scale: 1, flipped: false, crisp: upright.crisp },
  };
  const pins = mapValues(frame.pins ?? {}, (pin) => {
    const inCell = mappedSpot(toCellSpot({ ...frame, placement: upright }, pin), (point) =>
      turnedAndBent(bend, rect, rotation, point),
    );
    return { ...pin, ...toSourceSpot(flat, inCell) };
  });
  return withField(flat, 'pins', pins);
}

import { uniq, zip } from 'es-toolkit';
import { perObject } from '../helpers/perObject';
import { withField } from '../helpers/withField';
import type { Compositor } from './compositor';
import type { Drawing, Sprite } from './drawing';
import { mapFrames } from './edits/cells';
import { markOfGrid, markOfPose } from './pose/posedFigure';
import { framesOf, type Frame, type Project } from './project';
import type { SourceStore } from './sourceStore';
import { storedAs } from './sourceStore';
import { bodyOf } from './style/look';
import { rawArt, reveals } from './touches';

interface Tools {
  readonly compositor: Compositor;
  readonly sources: SourceStore;
}

const named = perObject(({ pixels, offset }: Sprite) => storedAs(pixels, offset));

export async function storedPoseOf(
  drawing: Drawing,
  { compositor, sources }: Tools,
): Promise<Frame['posed']> {
  const figure = await compositor.sprites.posedFigureOf(drawing);
  const onGrid = markOfGrid(drawing);
  const posed = {
    ...(await named(figure)),
    under: figure.under,
    of: markOfPose(drawing),
    ...(onGrid && { onGrid }),
  };
  sources.addFigure(posed, figure.pixels);
  return posed;
}

export async function withUncutStored(frame: Frame, { compositor, sources }: Tools): Promise<Frame> {
  const { name, art } = frame;
  if (art.uncut || !art.stored || !reveals(art)) return frame;
  const pixels = await compositor.arts.pixelsOf({ name, art: rawArt(art) });
  const uncut = await storedAs(pixels, art.crop);
  sources.addFigure(uncut, pixels);
  return { ...frame, art: { ...art, uncut } };
}

/** The pet as it is to be stored: it will open with no reading or posing, however those have changed by then. */
export async function withFiguresStored(project: Project, tools: Tools): Promise<Project> {
  const stored = async (edited: Frame): Promise<Frame> => {
    // Saving must not fail for a frame whose source was lost.
    const frame = await withUncutStored(edited, tools).catch(() => edited);
    const { body } = bodyOf(project, frame);
    if (body.posed) return frame;
    return withField(frame, 'posed', frame.pose && (await storedPoseOf(body, tools).catch(() => undefined)));
  };
  const due = uniq(framesOf(project)).filter(({ art, pose, posed }) => pose ?? posed ?? reveals(art));
  const done = new Map(zip(due, await Promise.all(due.map(stored))));
  return due.length > 0 ? mapFrames((frame) => done.get(frame) ?? frame)(project) : project;
}

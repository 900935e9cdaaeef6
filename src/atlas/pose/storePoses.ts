import { uniq, zip } from 'es-toolkit';
import { perObject } from '../../helpers/perObject';
import { withField } from '../../helpers/withField';
import { Compositor } from '../compositor';
import type { Drawing, Sprite } from '../drawing';
import { mapFrames } from '../edits/cells';
import { framesOf, type Frame, type Project } from '../project';
import { SourceStore, storedAs } from '../sourceStore';
import { bodyOf } from '../style/look';
import { markOfGrid, markOfPose } from './posedFigure';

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

/** The pet as it is to be stored: it will open with no posing, however that has changed by then. */
export async function withPosesStored(project: Project, tools: Tools): Promise<Project> {
  const stored = async (frame: Frame): Promise<Frame> => {
    const { body } = bodyOf(project, frame);
    if (body.posed) return frame;
    // Saving must not fail for a frame whose source was lost.
    return withField(frame, 'posed', frame.pose && (await storedPoseOf(body, tools).catch(() => undefined)));
  };
  const due = uniq(framesOf(project)).filter(({ pose, posed }) => pose ?? posed);
  const done = new Map(zip(due, await Promise.all(due.map(stored))));
  return due.length > 0 ? mapFrames((frame) => done.get(frame) ?? frame)(project) : project;
}

// The parts of a still, as `petsmith rig` prints them and `build --rig` takes them.
import { sortBy } from 'es-toolkit';
import { z } from 'zod';
import { riggedDrawingOf, rigOfDrawing } from '../arrange/rigging';
import { fromSketch, toSketch } from '../atlas/pose/mesh';
import { artRect, drawingKey, type Picture, type Project } from '../atlas/project';
import { pictureOf } from '../atlas/takes';
import { reducedBy } from '../cutout/reduction';
import { present } from '../helpers/lists';
import { roundTo } from '../helpers/numbers';
import type { InputFile } from '../import/file';
import { parseManifest } from '../import/manifest/parseManifest';
import { msg, Problem } from '../messages';
import type { RiggedDrawing } from '../motion/puppet/act/fitInCell';
import { waverOf } from '../motion/puppet/act/limbMoves';
import { puppetCellOf } from '../motion/puppet/openCells';
import { drawRig } from '../motion/puppet/rig/drawRig';
import { answersIn, QUESTIONS } from '../motion/puppet/rig/questions';
import { anatomyOf } from '../motion/puppet/solve/anatomy';
import { inset } from '../pixels/geometry';
import {
  boundsOf,
  createPixels,
  crop,
  paste,
  VISIBLE_ALPHA,
  type Pixels,
  type Point,
} from '../pixels/pixels';
import { scaled } from '../pixels/resample';
import { times } from '../pixels/vectors';
import type { Context } from './engine';

/** Anything after x and y is passed over. */
const pair = z.tuple([z.number(), z.number()], z.unknown());
const MOST_OF_A_KIND = 8;
const pairs = z.array(pair).max(MOST_OF_A_KIND);
const givenParts = z
  .strictObject({ eyes: pairs, mouth: pair.nullable(), hands: pairs, feet: pairs })
  .partial();

type Pair = readonly [x: number, y: number];

/** In the picture's pixels. */
interface Parts {
  readonly eyes: readonly Pair[];
  readonly mouth: Pair | null;
  readonly hands: readonly Pair[];
  readonly feet: readonly Pair[];
}

/** In sketch pixels: how far off the figure a point may be. */
const SLACK_PX = 5;

/** The hand that waves comes first, so that giving them back changes nothing. */
function partsOf({ sketch, rig }: RiggedDrawing, enlargement: number): Parts {
  const anatomy = anatomyOf(sketch, rig);
  const waver = waverOf(anatomy);
  const ordered = { ...rig, limbs: sortBy(anatomy.limbs, [(limb) => (limb === waver ? 0 : 1)]) };
  const [eyes, mouth, hands, feet] = QUESTIONS.map((question) =>
    answersIn(ordered, question).map((point): Pair => {
      const { x, y } = times(fromSketch(rig.space, point), enlargement);
      return [roundTo(x, 1), roundTo(y, 1)];
    }),
  );
  return { eyes, mouth: mouth.at(0) ?? null, hands, feet };
}

/** The pet, with the parts that `file` gives in place of those that are found. */
export async function withPartsGiven(project: Project, file: InputFile, context: Context): Promise<Project> {
  const { data, error } = givenParts.safeParse((await parseManifest(file)).fields);
  if (error) {
    const [issue] = error.issues;
    const key = String(issue.code === 'unrecognized_keys' ? issue.keys[0] : issue.path[0]);
    throw new Problem(msg('rig.badFile', { file: file.path, most: MOST_OF_A_KIND, key }));
  }
  const base = project.cells[puppetCellOf(project) ?? -1];
  if (!base) throw new Problem(msg('rig.nothingToMake', { file: file.path }));
  const { sketch, rig } = await riggedDrawingOf(base, rigOfDrawing(project, base), context);
  const pointOf = ([x, y]: z.infer<typeof pair>): Point => {
    const point = toSketch(rig.space, times({ x, y }, 1 / reducedBy(pictureOf(project, base))));
    const around = inset({ x: Math.round(point.x), y: Math.round(point.y), width: 1, height: 1 }, -SLACK_PX);
    if (!boundsOf(crop(sketch.pixels, around), VISIBLE_ALPHA))
      throw new Problem(
        msg('rig.offFigure', { file: file.path, x: String(x), y: String(y), picture: base.name }),
      );
    return point;
  };
  const { eyes, mouth, hands, feet } = data;
  const pointed = {
    eyes: eyes?.map(pointOf),
    mouth: mouth && pointOf(mouth),
    hands: hands?.map(pointOf),
    feet: feet?.map(pointOf),
  };
  const puppet = {
    moves: {},
    ...project.puppet,
    drawing: drawingKey(base),
    rig: await context.jobs.pointOut(sketch, rig, pointed),
  };
  return { ...project, puppet };
}

/** The parts that the puppet would use, and the figure with them drawn over it, where it is in its picture. */
export async function rigOf(
  project: Project,
  input: string,
  context: Context,
): Promise<{ parts: Parts; picture: Pixels }> {
  const [frames, base] = [present(project.cells), project.cells[puppetCellOf(project) ?? -1]];
  if (!base || frames.some((frame) => !frame.madeUp && drawingKey(frame) !== drawingKey(base)))
    throw new Problem(msg('rig.notOneStill', { input }));
  const [drawing, area] = [
    await riggedDrawingOf(base, rigOfDrawing(project, base), context),
    artRect(base.art),
  ];
  const source = pictureOf(project, base) as Picture;
  const [picture, enlargement] = [createPixels(source.width, source.height), reducedBy(source)];
  paste(picture, await context.compositor.arts.pixelsOf(base), area.x, area.y);
  drawRig(picture, drawing.rig);
  return {
    parts: partsOf(drawing, enlargement),
    picture: enlargement > 1 ? scaled(picture, enlargement) : picture,
  };
}

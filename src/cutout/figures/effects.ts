// A beam or a trail can reach from one pose to the next. The poses are still told by their own colours.
import { range, sum } from 'es-toolkit';
import { leastBy } from '../../helpers/lists';
import { centreXOf, inset } from '../../pixels/geometry';
import {
  connectedRegions,
  distancesTo,
  forEachPixel,
  regionOf,
  runsOf,
  stamp,
  stencilOf,
  type Region,
} from '../../pixels/regions';
import { grown, opened, regionsIn, stencilWhere } from '../../pixels/stencils';
import type { Parting } from './findFigures';
import { binOf, paletteOf } from './palette';
import { partTouching } from './touching';

const EFFECTS = {
  /** A colour is the pet's own if it has this share of a lone pose. */
  leastOwnShare: 0.004,
  /** A pose is at least this share of a lone pose's area. */
  leastPose: 0.45,
  /** Gaps in its own colours up to twice this share of its size are closed. */
  closing: 0.015,
};

/** Parts each body that holds several poses, giving the effect between them, whole, to one. */
export const partAtEffects: Parting = (bodies, picture, expected) => {
  const lone = leastBy(bodies, ({ box }) => box.width);
  const palette = paletteOf(lone, picture);
  const isOwn = (pixel: number): boolean => palette[binOf(picture, pixel)] >= EFFECTS.leastOwnShare;
  const split = bodies.map((body) => ({
    body,
    poses: body.box.width > 1.5 * lone.box.width ? posesIn(body, lone, isOwn, picture.width) : [],
  }));
  // An effect that joins nothing shows which way they point. Most strips face right.
  const reach = sum(
    split.map(({ body, poses }) => (poses.length === 1 ? centreXOf(body.box) - centreXOf(poses[0].box) : 0)),
  );
  const parted = split.flatMap(({ body, poses }) =>
    poses.length > 1 ? withEffects(body, poses, reach >= 0) : [body],
  );
  return parted.length > bodies.length ? parted : partTouching(bodies, picture, expected);
};

function posesIn(
  { runs, box }: Region,
  lone: Region,
  isOwn: (pixel: number) => boolean,
  width: number,
): Region[] {
  const radius = Math.ceil(EFFECTS.closing * Math.sqrt(lone.area));
  const area = inset(box, -radius - 1);
  const whole = stencilOf(runs, area);
  const own = stencilWhere(
    area,
    (pixel) =>
      !!whole.data[pixel] &&
      isOwn((area.y + Math.floor(pixel / area.width)) * width + area.x + (pixel % area.width)),
  );
  // Opened first, since an effect's blended rim and outline may be of the pet's colours.
  const solid = grown(grown(opened(own, radius), radius), -radius);
  return connectedRegions(runsOf(solid, area))
    .filter((pose) => pose.area >= EFFECTS.leastPose * lone.area)
    .sort((a, b) => a.box.x - b.box.x);
}

/** Each pose keeps its own pixels and a thin rim. The rest go with the pose that they point away from. */
function withEffects({ runs, box }: Region, poses: readonly Region[], pointsRight: boolean): Region[] {
  const whole = stencilOf(runs, box).data;
  const steps = poses.map((pose) => distancesTo(stencilOf(pose.runs, box)));
  const owners = new Uint8Array(whole.length);
  const rim = Math.ceil(EFFECTS.closing * Math.sqrt(poses[0].area));
  for (let pixel = 0; pixel < whole.length; pixel++)
    if (whole[pixel]) owners[pixel] = steps.findIndex((each) => each[pixel] <= rim) + 1;
  for (const effect of regionsIn(stencilWhere(box, (pixel) => !!whole[pixel] && !owners[pixel]))) {
    const touched = range(poses.length).filter((pose) => {
      let isNear = false;
      forEachPixel(effect.runs, box.width, (pixel) => (isNear ||= steps[pose][pixel] <= rim + 1));
      return isNear;
    });
    stamp({ ...box, data: owners }, effect.runs, (touched.at(pointsRight ? 0 : -1) ?? 0) + 1);
  }
  return poses.map((_, pose) =>
    regionOf(
      runsOf(
        stencilWhere(box, (pixel) => owners[pixel] === pose + 1),
        box,
      ),
    ),
  );
}

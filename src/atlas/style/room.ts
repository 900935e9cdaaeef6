// An outline or a hat needs room in the cell. The whole pet moves or shrinks for it, and comes back when it is gone.
import { isEqual, range } from 'es-toolkit';
import { present } from '../../helpers/lists';
import { clampOrSplit, roundTo, smallest } from '../../helpers/numbers';
import {
  bottomOf,
  cornersOf,
  inset,
  intersection,
  rectAround,
  rightOf,
  unionOf,
} from '../../pixels/geometry';
import type { Point, Rect } from '../../pixels/pixels';
import { cornersAt } from '../../pixels/similarity';
import { Compositor } from '../compositor';
import { isPlainCopy } from '../drawing';
import { mapFrames } from '../edits/cells';
import { changeFrames, placed } from '../edits/placement';
import { CELL, ROOM } from '../grid';
import { CELL_MARGIN, inOrder, type Edit, type Frame, type Project } from '../project';
import { firstDrawnCell, type RenderedCell, type RenderedCells } from '../renderedCell';
import { blockOf } from './blocky';
import { withField } from './edits';
import { finishOf, inBlocks, isStyled, stylesAt, wornAt } from './look';
import { inRoom, NO_ROOM, stepBetween, stepped, type Room } from './roomSteps';

const LEAST_SCALE = 0.4;
const MOST_SCALE = 12;
const SCALE_STEP = 0.01;

function withRoom(room: Room): Edit {
  return (project) => {
    if (isEqual(room, project.room ?? NO_ROOM)) return project;
    const refit = mapFrames((frame) => inRoom(frame, project.room, room));
    const baselineY = roundTo(stepped(stepBetween(project.room ?? NO_ROOM, room), 'y', project.baselineY), 4);
    return withField({ ...refit(project), baselineY }, 'room', isEqual(room, NO_ROOM) ? undefined : room);
  };
}

/** What a cell shows before any room is made, and how wide a border goes round that. */
interface Need {
  readonly box: Rect;
  readonly border: number;
}

function needsOf(project: Project, bare: RenderedCells): Need[] {
  const { scale, x, y } = stepBetween(project.room ?? NO_ROOM, NO_ROOM);
  const unfitted = (corners: readonly Point[]): Rect =>
    rectAround(corners.map((point) => ({ x: point.x * scale + x, y: point.y * scale + y })));
  return bare.flatMap((art, cell) => {
    const border = finishOf(stylesAt(project, cell)).outline?.width ?? 0;
    // What the artist left outside the cell stays outside, and a pet does not shrink for how near its edge it stood already.
    const body = art?.box && intersection(unfitted(cornersOf(art.box)), border > 0 ? CELL : ROOM);
    const worn = wornAt(project, cell).map(({ layer, spot }) => unfitted(cornersAt(layer.art.crop, spot)));
    const box = body && unionOf([body, ...worn]);
    // A run and its mirror image must stay either side of the centre guide, so both sides count alike.
    const image = box && project.mirroredRun && { ...box, x: CELL.width - rightOf(box) };
    return present([box, image]).map((each) => ({ box: each, border }));
  });
}

/** The size of a block of pixel art before any room is made. Zero for smooth art. */
function pitchIn({ cells, room = NO_ROOM }: Project, bare: RenderedCells): number {
  const first = firstDrawnCell(bare);
  const { placement } = cells[first] as Frame;
  if (room.scale !== 1) return room.pitch ?? 0;
  return isPlainCopy(placement)
    ? (blockOf(bare[first] as RenderedCell) ?? 0)
    : placement.crisp
      ? placement.scale
      : 0;
}

/** The scales to try, best first. Pixel art keeps to whole blocks while it can. */
function scalesFor({ pixelGrid, fillsCell }: Project, ownPitch: number): number[] {
  const [most, pitch] = [fillsCell ? MOST_SCALE : 1, pixelGrid?.pitch ?? ownPitch];
  const whole = range((pixelGrid ? Math.round : Math.floor)(pitch * most), 0, -1).map(
    (block) => block / pitch,
  );
  if (pixelGrid) return whole;
  const free = range(Math.round((pitch ? 1 : most) / SCALE_STEP), LEAST_SCALE / SCALE_STEP - 1, -1).map(
    (steps) => roundTo(steps * SCALE_STEP, 2),
  );
  // A sprite at twice its size is not halved for the sake of a hat.
  return [...whole.filter((each) => each >= 0.75), ...free];
}

function roomAt(scale: number, project: Project, needs: readonly Need[]): Room & { fits: boolean } {
  const block = project.pixelGrid && Math.round(project.pixelGrid.pitch * scale);
  const inside = inset(
    project.fillsCell && scale > 1 ? inset(CELL, CELL_MARGIN) : ROOM,
    block ? Math.ceil(block / 2) : scale === 1 ? 0 : 1,
  );
  const all = unionOf(
    needs.map(({ box, border }) =>
      inset(
        { x: box.x * scale, y: box.y * scale, width: box.width * scale, height: box.height * scale },
        -Math.ceil(block ? block * inBlocks(border, block) : border),
      ),
    ),
  );
  const { room = NO_ROOM } = project;
  const groundY = (project.baselineY - room.y) / room.scale;
  const slid = (wanted: number, least: number, most: number): number =>
    Math.round(clampOrSplit(wanted, least, most)) + 0;
  // The pet stays on the centre guide, and its baseline on a whole pixel.
  const y =
    slid(groundY, inside.y - all.y + groundY * scale, bottomOf(inside) - bottomOf(all) + groundY * scale) -
    groundY * scale;
  const x = slid((CELL.width / 2) * (1 - scale), inside.x - all.x, rightOf(inside) - rightOf(all));
  return { scale, x, y: roundTo(y, 4) + 0, fits: all.width <= inside.width && all.height <= inside.height };
}

/** `bare` are the cells of the project as it is placed now. Its style may have changed since they were drawn. */
export function makeRoom(bare: RenderedCells): Edit {
  return (project) => {
    const needs = needsOf(project, bare);
    const takesRoom =
      needs.some(({ border }) => border > 0) || bare.some((_, cell) => wornAt(project, cell).length > 0);
    if (needs.length === 0 || !(takesRoom || project.fillsCell || project.pixelGrid))
      return withRoom(NO_ROOM)(project);
    const pitch = pitchIn(project, bare);
    const scales = scalesFor(project, pitch);
    const { fits, ...room } = roomAt(
      scales.find((scale) => roomAt(scale, project, needs).fits) ?? smallest(scales),
      project,
      needs,
    );
    if (room.scale === 1 || pitch === 0) return withRoom(room)(project);
    const blocky = range(bare.length).filter((cell) => bare[cell] && blockOf(bare[cell]));
    return inOrder(
      changeFrames(blocky, (frame) => placed(frame, { crisp: true })),
      withRoom({ ...room, pitch }),
    )(project);
  };
}

/** `makeRoom`, which draws nothing for a pet that has no style and never had. */
export async function withRoomMade(project: Project, compositor: Compositor): Promise<Project> {
  const isDue = isStyled(project) || !!(project.room ?? project.fillsCell);
  return isDue ? makeRoom(await compositor.renderBare(project))(project) : project;
}

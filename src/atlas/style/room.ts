// An outline, a hat or a jump needs room in the cell. The pet's fit makes it, and gives it back when the cause is gone.
import { isEqual, range, uniq } from 'es-toolkit';
import { present } from '../../helpers/lists';
import { clampOrSplit, roundTo } from '../../helpers/numbers';
import { withField } from '../../helpers/withField';
import { bottomOf, encloses, inset, intersection, rectAround, rightOf, unionOf } from '../../pixels/geometry';
import type { Rect } from '../../pixels/pixels';
import { cornersAt, ORIGIN } from '../../pixels/similarity';
import type { CellRenderer } from '../compositor';
import { FURTHEST } from '../drawing';
import { fitOf, fittedRect, NO_FIT, type Fit } from '../fit';
import { CELL, cellsInRow, isExtraCell, ROOM, rowOf } from '../grid';
import { CELL_MARGIN, type Edit, type Frame, type Project } from '../project';
import { firstDrawnCell, type RenderedCell, type RenderedCells } from '../renderedCell';
import { blockOf } from './blocky';
import { finishOf, inBlocks, isStyled, stylesAt, wornAt } from './look';

const LEAST_SCALE = 0.4;
const MOST_SCALE = 12;
const SCALE_STEP = 0.01;
/** Pixel art keeps to whole blocks, unless that would leave it less than this of the size that fits. */
const LEAST_FOR_WHOLE_BLOCKS = 0.65;

/** What a cell shows before it is fitted, and how wide a border goes round that. */
interface Need {
  readonly box: Rect;
  readonly border: number;
}

function needsOf(project: Project, bare: RenderedCells, heldRows: readonly number[]): Need[] {
  return bare.flatMap((art, cell) => {
    const border = finishOf(stylesAt(project, cell)).outline?.width ?? 0;
    // What the artist left outside the cell stays outside, and a pet does not shrink for how near its edge it stood already.
    const within = heldRows.includes(rowOf(cell)) ? FURTHEST : border > 0 ? CELL : ROOM;
    const body = art?.box && intersection(art.box, within);
    const worn = wornAt(project, cell).map(({ layer, spot }) => rectAround(cornersAt(layer.art.crop, spot)));
    const box = body && unionOf([body, ...worn]);
    // A run and its mirror image must stay either side of the centre guide, so both sides count alike.
    const image = box && project.mirroredRun && { ...box, x: CELL.width - rightOf(box) };
    return present([box, image]).map((each) => ({ box: each, border }));
  });
}

/** The size of a block of pixel art before it is fitted. Zero for smooth art. */
function pitchIn({ cells }: Project, bare: RenderedCells): number {
  const first = firstDrawnCell(bare);
  const { placement } = cells[first] as Frame;
  if (placement.scale === 1) return blockOf(bare[first] as RenderedCell) ?? 0;
  return placement.crisp ? placement.scale : 0;
}

function largestScale(
  { pixelGrid, fillsCell }: Project,
  ownPitch: number,
  fits: (scale: number) => boolean,
): number {
  const [most, pitch] = [fillsCell ? MOST_SCALE : 1, pixelGrid?.pitch ?? ownPitch];
  const whole = range((pixelGrid ? Math.round : Math.floor)(pitch * most), 0, -1)
    .map((block) => block / pitch)
    .find(fits);
  if (pixelGrid) return whole ?? 1 / pitch;
  const free =
    range(Math.round((pitch ? 1 : most) / SCALE_STEP), LEAST_SCALE / SCALE_STEP, -1)
      .map((steps) => roundTo(steps * SCALE_STEP, 2))
      .find(fits) ?? LEAST_SCALE;
  return whole && whole >= LEAST_FOR_WHOLE_BLOCKS * free ? whole : free;
}

function fitAt(scale: number, project: Project, needs: readonly Need[]): Fit & { fits: boolean } {
  const block = project.pixelGrid && Math.round(project.pixelGrid.pitch * scale);
  // Resampling softens an edge outwards.
  const inside = inset(
    project.fillsCell && scale > 1 ? inset(CELL, CELL_MARGIN) : ROOM,
    block ? Math.ceil(block / 2) : scale === 1 ? 0 : 1,
  );
  const all = unionOf(
    needs.map(({ box, border }) =>
      inset(
        fittedRect({ ...ORIGIN, scale }, box),
        -Math.ceil(block ? block * inBlocks(border, block) : border),
      ),
    ),
  );
  const slid = (wanted: number, least: number, most: number): number =>
    Math.round(clampOrSplit(wanted, least, most)) + 0;
  // The pet stays on the centre guide, and its baseline on a whole pixel.
  const groundY = project.baselineY * scale;
  const y =
    slid(project.baselineY, inside.y - all.y + groundY, bottomOf(inside) - bottomOf(all) + groundY) - groundY;
  const x = slid((CELL.width / 2) * (1 - scale), inside.x - all.x, rightOf(inside) - rightOf(all));
  return { scale, x, y: roundTo(y, 4) + 0, fits: all.width <= inside.width && all.height <= inside.height };
}

/**
 * Fits the pet afresh to what it needs. `bare` are its cells as they are placed now.
 * The rows of `cells` are brought in whole, and kept so for as long as they would not fit otherwise.
 */
export function makeRoom(bare: RenderedCells, wanted: readonly number[] = []): Edit {
  // Most hosts never show an extra action, so the pet does not shrink to bring one in.
  const cells = wanted.filter((cell) => !isExtraCell(cell));
  return ({ isFitDue, ...project }) => {
    // A frame may have been moved into room that was made for something else, and must not lose it with that.
    const reliant = range(bare.length).filter((cell) => {
      const box = bare[cell]?.box;
      return box && !encloses(CELL, box) && encloses(CELL, fittedRect(fitOf(project), box));
    });
    const holds = uniq([...(project.fit?.holds ?? []), ...[...cells, ...reliant].map(rowOf)]).filter((row) =>
      cellsInRow(row).some((cell) => !encloses(ROOM, bare[cell]?.box ?? ROOM)),
    );
    const needs = needsOf(project, bare, holds);
    const takesRoom =
      holds.length > 0 ||
      needs.some(({ border }) => border > 0) ||
      bare.some((_, cell) => wornAt(project, cell).length > 0);
    if (needs.length === 0 || !(takesRoom || project.fillsCell || project.pixelGrid))
      return withField(project, 'fit', undefined);
    const pitch = pitchIn(project, bare);
    const scale = largestScale(project, pitch, (each) => fitAt(each, project, needs).fits);
    const { fits, ...fit } = fitAt(scale, project, needs);
    const isCrisp = scale !== 1 && pitch > 0 && present(bare).every((art) => !art.box || blockOf(art));
    const settled = { ...fit, ...(isCrisp && { isCrisp }), ...(holds.length > 0 && { holds }) };
    return withField(project, 'fit', isEqual(settled, NO_FIT) ? undefined : settled);
  };
}

/** `makeRoom`, which draws nothing for a pet that needs none. */
export async function withRoomMade(
  project: Project,
  compositor: CellRenderer,
  cells: readonly number[] = [],
): Promise<Project> {
  const isDue = cells.length > 0 || isStyled(project) || project.fillsCell || project.isFitDue;
  return isDue ? makeRoom(await compositor.renderBare(project), cells)(project) : project;
}

/** The pet grows again once the art that it shrank for has been moved or replaced. It never shrinks unasked. */
export async function withRoomGivenBack(project: Project, compositor: CellRenderer): Promise<Project> {
  const refitted = await withRoomMade(project, compositor);
  return !refitted.fit || refitted.fit.scale > fitOf(project).scale ? refitted : project;
}

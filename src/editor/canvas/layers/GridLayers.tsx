// What lies under and over the art. Both are drawn in screen pixels, so that lines stay one pixel wide.
import { range } from 'es-toolkit';
import type { Context } from 'konva/lib/Context';
import type { ReactNode } from 'react';
import { Layer, Shape } from 'react-konva/lib/ReactKonvaCore';
import { isNeutralCell, isSpareCell } from '../../../atlas/actions';
import { cellsOn, sizeOfBoard } from '../../../atlas/board';
import { isPlayedByTrack } from '../../../atlas/edits/cells';
import { groundOf } from '../../../atlas/fit';
import { CELL, COLUMNS, isExtraCell, LOOK_CELLS, lookDegrees, ROWS } from '../../../atlas/grid';
import { t } from '../../../messages';
import { bottomOf, centreXOf, inset, rightOf } from '../../../pixels/geometry';
import { wholeOf, type Rect } from '../../../pixels/pixels';
import { cellOnScreen, toScreen } from '../../model/camera';
import { useCamera, useProject, useRendered } from '../../page/hooks';
import type { Palette } from '../../parts/palette';

const CHECKER_PX = 8;
const LEAST_LABELLED_CELL_PX = 56;

const crisp = (position: number): number => Math.round(position) + 0.5;

function checkerTile([even, odd]: Palette['checker']): HTMLCanvasElement {
  const tile = Object.assign(document.createElement('canvas'), {
    width: 2 * CHECKER_PX,
    height: 2 * CHECKER_PX,
  });
  const context = tile.getContext('2d');
  for (const square of range(4)) {
    if (context) context.fillStyle = square % 3 === 0 ? even : odd;
    context?.fillRect((square % 2) * CHECKER_PX, (square >> 1) * CHECKER_PX, CHECKER_PX, CHECKER_PX);
  }
  return tile;
}

/** On the screen: the opened cell and its edge, or else all of it. */
function useShownArea(): Rect {
  const camera = useCamera();
  const cell = camera.openedCell;
  return cell === null ? wholeOf(camera.viewport) : inset(cellOnScreen(cell, camera), -1);
}

export function BackdropLayer({ palette }: { readonly palette: Palette }): ReactNode {
  const [camera, shown] = [useCamera(), useShownArea()];
  const { x, y, width, height } = toScreen(wholeOf(sizeOfBoard(camera.board)), camera);
  const draw = (context: Context): void => {
    context.fillStyle = context.createPattern(checkerTile(palette.checker), 'repeat') ?? palette.checker[0];
    context.translate(Math.round(x), Math.round(y));
    context.fillRect(0, 0, width, height);
  };
  return (
    <Layer listening={false} clip={shown}>
      <Shape sceneFunc={draw} />
    </Layer>
  );
}

export function GuideLayer({ palette }: { readonly palette: Palette }): ReactNode {
  const [camera, shown] = [useCamera(), useShownArea()];
  const project = useProject();
  const baselineY = useRendered((rendered) => groundOf(rendered.project ?? project));
  const { layout } = project;
  const sheet = toScreen(wholeOf(sizeOfBoard(camera.board)), camera);
  const rectOf = (cell: number): Rect => cellOnScreen(cell, camera);
  const cells = cellsOn(camera.board);

  const isUnused = (cell: number): boolean =>
    isExtraCell(cell) ? !project.cells[cell] : isSpareCell(layout, cell) && !isPlayedByTrack(project, cell);
  const draw = (context: Context): void => {
    const stroke = (colour: string, dash: number[], xs: number[], ys: number[]): void => {
      context.beginPath();
      for (const x of xs) {
        context.moveTo(crisp(x), Math.max(0, sheet.y));
        context.lineTo(crisp(x), Math.min(camera.viewport.height, bottomOf(sheet)));
      }
      for (const y of ys) {
        context.moveTo(sheet.x, crisp(y));
        context.lineTo(rightOf(sheet), crisp(y));
      }
      context.strokeStyle = colour;
      context.setLineDash(dash);
      context.stroke();
    };
    const rowTops = camera.board.map((first) => rectOf(first).y);
    const columns = range(COLUMNS).map(rectOf);
    stroke(palette.guide, [3, 3], columns.map(centreXOf), []);
    stroke(
      palette.baseline,
      [],
      [],
      rowTops.map((top) => top + baselineY * camera.zoom),
    );

    context.fillStyle = palette.spare;
    for (const cell of cells.filter(isUnused)) {
      const { x, y, width, height } = rectOf(cell);
      context.fillRect(x, y, width, height);
    }
    stroke(palette.grid, [], [...columns.map(({ x }) => x), rightOf(sheet)], [...rowTops, bottomOf(sheet)]);

    // Where the sheet ends, and the extra actions begin.
    stroke(palette.text, [], [], rowTops.slice(ROWS[layout], ROWS[layout] + 1));
    if (CELL.width * camera.zoom < LEAST_LABELLED_CELL_PX) return;
    context.fillStyle = palette.text;
    context.font = '10px "Inter Variable", system-ui, sans-serif';
    for (const cell of cells) {
      const look = LOOK_CELLS.includes(cell) ? `${lookDegrees(cell)}°` : '';
      const caption = isNeutralCell(layout, cell) ? t('sheet.neutral') : look;
      context.fillText(
        project.cells[cell]?.madeUp ? `✦ ${caption}` : caption,
        rectOf(cell).x + 4,
        rectOf(cell).y + 12,
      );
    }
  };
  return (
    <Layer listening={false} clip={shown}>
      <Shape sceneFunc={draw} />
    </Layer>
  );
}

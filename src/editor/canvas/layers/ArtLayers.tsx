import { memo, type ReactNode } from 'react';
import { Group, Image, Layer } from 'react-konva';
import { rectOn } from '../../../atlas/board';
import { CELL } from '../../../atlas/grid';
import type { RenderedCell } from '../../../atlas/renderedCell';
import { neighboursOf } from '../../../atlas/rows';
import { encloses } from '../../../pixels/geometry';
import type { Point } from '../../../pixels/pixels';
import { useCamera, usePetRows, useRendered, useTools, useView } from '../../page/hooks';
import { canvasOf, tintedCanvasOf } from '../../ui/canvasOf';
import { Soon } from '../../ui/Soon';

/** Before and after, as animators are used to. */
const ONION_TINTS = ['#f0443a', '#2f7bff'];
const SILHOUETTE_TINT = '#8a93a3';
const SHARP_FROM_ZOOM = 2;

/** Selected cells have a layer of their own, so that dragging them does not redraw the rest. */
export function ArtLayers(): ReactNode {
  const [{ x, y, zoom, openedCell, board }, pet] = [useCamera(), usePetRows()];
  const cells = useRendered((rendered) => rendered.cells);
  const selected = useView((view) => view.cells);
  // Under a brush, the ghosts would show through every erased pixel.
  const isRetouching = useTools(({ tool }) => !['move', 'pose', 'landmark'].includes(tool));
  const showsOnionSkin = useView((view) => view.showsOnionSkin && view.layer === null) && !isRetouching;
  const showsSilhouette = useTools((tools) => tools.showsSilhouette);
  const isClose = openedCell !== null || zoom >= 1;
  const layer = {
    x,
    y,
    scaleX: zoom,
    scaleY: zoom,
    listening: false,
    imageSmoothingEnabled: zoom < SHARP_FROM_ZOOM,
  };
  const ghost = (cell: number, of: number, tint: string): ReactNode => {
    const pixels = cells[of]?.pixels;
    return (
      <Image
        key={`${cell}${tint}`}
        {...rectOn(board, cell)}
        image={pixels && tintedCanvasOf(pixels, tint)}
        opacity={0.35}
      />
    );
  };
  const artOf = (isSelected: boolean): ReactNode =>
    cells.map(
      (cell, index) =>
        cell &&
        selected.includes(index) === isSelected && (
          <CellArt key={index} {...rectOn(board, index)} cell={cell} />
        ),
    );

  return (
    <>
      <Layer {...layer}>
        <Soon>{openedCell === null && artOf(false)}</Soon>
      </Layer>
      <Layer {...layer}>
        {isClose && showsSilhouette && selected.map((cell) => ghost(cell, 0, SILHOUETTE_TINT))}
        {isClose &&
          showsOnionSkin &&
          selected.map((cell) =>
            neighboursOf(pet, cell).map((neighbour, side) => ghost(cell, neighbour, ONION_TINTS[side])),
          )}
        {artOf(true)}
      </Layer>
    </>
  );
}

interface CellProps extends Point {
  readonly cell: RenderedCell;
}

/** Art beyond the cell's edge is not exported, but is still there, so it is shown faintly. */
const CellArt = memo(function CellArt({ x, y, cell }: CellProps) {
  const overflows = cell.box !== null && !encloses(CELL, cell.box);
  // The sprite stays the same as a frame moves, so a drag makes no new canvas.
  const sprite = <Image {...cell.spriteAt} image={canvasOf(cell.sprite)} />;
  return (
    <Group x={x} y={y}>
      {overflows && <Group opacity={0.3}>{sprite}</Group>}
      <Group clip={overflows ? CELL : undefined}>{sprite}</Group>
    </Group>
  );
});

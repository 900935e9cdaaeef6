import { memo, type ReactNode } from 'react';
import { Group, Image, Layer } from 'react-konva/lib/ReactKonvaCore';
import { neighboursOf } from '../../../atlas/actions';
import type { RenderedCell } from '../../../atlas/compositor';
import { CELL, cellRect } from '../../../atlas/grid';
import { encloses } from '../../../pixels/geometry';
import { useRendered } from '../../state/rendered';
import { useView } from '../../state/view';
import { canvasOf, tintedCanvasOf } from '../../ui/canvasOf';
import { useCamera } from '../camera';

/** Before and after, as animators are used to. */
const ONION_TINTS = ['#f0443a', '#2f7bff'];
const SHARP_FROM_ZOOM = 2;

export function ArtLayer(): ReactNode {
  const { x, y, zoom, openedCell } = useCamera();
  const cells = useRendered((rendered) => rendered.cells);
  const selected = useView((view) => view.cells);
  const showsOnionSkin = useView((view) => view.showsOnionSkin);
  const skinned = showsOnionSkin && (openedCell !== null || zoom >= 1) ? selected : [];

  return (
    <Layer
      x={x}
      y={y}
      scaleX={zoom}
      scaleY={zoom}
      listening={false}
      imageSmoothingEnabled={zoom < SHARP_FROM_ZOOM}
    >
      {skinned.map((cell) =>
        neighboursOf(cell).map((neighbour, side) => {
          const pixels = cells[neighbour]?.pixels;
          const image = pixels && tintedCanvasOf(pixels, ONION_TINTS[side]);
          return <Image key={`${cell}.${side}`} {...cellRect(cell)} image={image} opacity={0.35} />;
        }),
      )}
      {cells.map(
        (cell, index) =>
          cell && (
            <CellArt
              key={index}
              index={index}
              cell={cell}
              isAside={openedCell !== null && !selected.includes(index)}
            />
          ),
      )}
    </Layer>
  );
}

interface CellProps {
  readonly index: number;
  readonly cell: RenderedCell;
  /** Another cell is open. */
  readonly isAside: boolean;
}

/** Art beyond the cell's edge is not exported, but is still there, so it is shown faintly. */
const CellArt = memo(function CellArt({ index, cell, isAside }: CellProps) {
  const { x, y } = cellRect(index);
  const overflows = cell.box !== null && !encloses(CELL, cell.box);
  return (
    <Group x={x} y={y} opacity={isAside ? 0.25 : 1}>
      {overflows && <Image {...cell.spriteAt} image={canvasOf(cell.sprite)} opacity={0.3} />}
      <Image image={canvasOf(cell.pixels)} />
    </Group>
  );
});
